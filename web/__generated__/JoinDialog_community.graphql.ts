/**
 * @generated SignedSource<<3a8d20a8fc410aa2e23d7570130b19e5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type JoinDialog_community$data = {
  readonly id: string;
  readonly name: string;
  readonly requiresJoinValidation: boolean;
  readonly " $fragmentType": "JoinDialog_community";
};
export type JoinDialog_community$key = {
  readonly " $data"?: JoinDialog_community$data;
  readonly " $fragmentSpreads": FragmentRefs<"JoinDialog_community">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "JoinDialog_community",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "requiresJoinValidation",
      "storageKey": null
    }
  ],
  "type": "Community",
  "abstractKey": null
};

(node as any).hash = "b3468bb80b296453aa31064a118ee30e";

export default node;
