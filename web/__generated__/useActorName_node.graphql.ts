/**
 * @generated SignedSource<<4c962f992eab78a216425f23c00b496b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderInlineDataFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type useActorName_node$data = {
  readonly name?: string;
  readonly user: {
    readonly " $fragmentSpreads": FragmentRefs<"useFullName_user">;
  } | null | undefined;
  readonly " $fragmentType": "useActorName_node";
};
export type useActorName_node$key = {
  readonly " $data"?: useActorName_node$data;
  readonly " $fragmentSpreads": FragmentRefs<"useActorName_node">;
};

const node: ReaderInlineDataFragment = {
  "kind": "InlineDataFragment",
  "name": "useActorName_node"
};

(node as any).hash = "4f82baf81633a9bff1bc95a8bc2abb74";

export default node;
