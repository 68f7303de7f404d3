/**
 * @generated SignedSource<<d251fc699a3f800d0a7e842f7f22b1e1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type PasswordGate_user$data = {
  readonly requirePasswordChange: boolean | null | undefined;
  readonly " $fragmentType": "PasswordGate_user";
};
export type PasswordGate_user$key = {
  readonly " $data"?: PasswordGate_user$data;
  readonly " $fragmentSpreads": FragmentRefs<"PasswordGate_user">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "PasswordGate_user",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "requirePasswordChange",
      "storageKey": null
    }
  ],
  "type": "User",
  "abstractKey": null
};

(node as any).hash = "ed047ef4a4660a970d4d922e4c8bbea7";

export default node;
