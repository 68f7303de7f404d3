/**
 * @generated SignedSource<<e98a5ce7dfe59e13b1f2893b249d7ecd>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Person_user$data = {
  readonly id: string;
  readonly viewerCanViewProfile: boolean;
  readonly " $fragmentSpreads": FragmentRefs<"PersonAvatar_user" | "useFullName_user">;
  readonly " $fragmentType": "Person_user";
};
export type Person_user$key = {
  readonly " $data"?: Person_user$data;
  readonly " $fragmentSpreads": FragmentRefs<"Person_user">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Person_user",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
    {
      "kind": "InlineDataFragmentSpread",
      "name": "useFullName_user",
      "selections": [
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
          "name": "surname",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isErased",
          "storageKey": null
        }
      ],
      "args": null,
      "argumentDefinitions": []
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanViewProfile",
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "PersonAvatar_user"
    }
  ],
  "type": "User",
  "abstractKey": null
};

(node as any).hash = "ed6479f5aff8d13b26fb75aaa8c40476";

export default node;
