/**
 * @generated SignedSource<<1de5339dd3cd9b083378bcdfee933e4b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type CredentialsPanel_user$data = {
  readonly email: string | null | undefined;
  readonly hasPassword: boolean | null | undefined;
  readonly pendingEmail: string | null | undefined;
  readonly " $fragmentType": "CredentialsPanel_user";
};
export type CredentialsPanel_user$key = {
  readonly " $data"?: CredentialsPanel_user$data;
  readonly " $fragmentSpreads": FragmentRefs<"CredentialsPanel_user">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "CredentialsPanel_user",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "email",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "pendingEmail",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "hasPassword",
      "storageKey": null
    }
  ],
  "type": "User",
  "abstractKey": null
};

(node as any).hash = "81e930e0c4782c71983ac2534822a349";

export default node;
