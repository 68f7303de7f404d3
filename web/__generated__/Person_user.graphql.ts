/**
 * @generated SignedSource<<dde37cbe6065009671236103a4fde828>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Person_user$data = {
  readonly id: string;
  readonly name: string;
  readonly surname: string;
  readonly viewerCanViewProfile: boolean;
  readonly " $fragmentSpreads": FragmentRefs<"PersonAvatar_user">;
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

(node as any).hash = "e5fe283750a3f020fb4d1fbcfa08b6b3";

export default node;
