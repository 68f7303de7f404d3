/**
 * @generated SignedSource<<ab7259cf8da9b7ef44bbac8c18ab3875>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderInlineDataFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type useFullName_user$data = {
  readonly isErased: boolean;
  readonly name: string;
  readonly surname: string;
  readonly " $fragmentType": "useFullName_user";
};
export type useFullName_user$key = {
  readonly " $data"?: useFullName_user$data;
  readonly " $fragmentSpreads": FragmentRefs<"useFullName_user">;
};

const node: ReaderInlineDataFragment = {
  "kind": "InlineDataFragment",
  "name": "useFullName_user"
};

(node as any).hash = "6ac39cb27486a1e1cce78c4bd5bbc0c6";

export default node;
