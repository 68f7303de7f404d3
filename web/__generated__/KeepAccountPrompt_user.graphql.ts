/**
 * @generated SignedSource<<432862877ce87d34e4527f09d535f67d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type KeepAccountPrompt_user$data = {
  readonly email: string | null | undefined;
  readonly hasPassword: boolean | null | undefined;
  readonly institution: {
    readonly additionalKnownDomains: ReadonlyArray<string>;
    readonly domain: string;
  } | null | undefined;
  readonly " $fragmentType": "KeepAccountPrompt_user";
};
export type KeepAccountPrompt_user$key = {
  readonly " $data"?: KeepAccountPrompt_user$data;
  readonly " $fragmentSpreads": FragmentRefs<"KeepAccountPrompt_user">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "KeepAccountPrompt_user",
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
      "name": "hasPassword",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Institution",
      "kind": "LinkedField",
      "name": "institution",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "domain",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "additionalKnownDomains",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "User",
  "abstractKey": null
};

(node as any).hash = "5e14225f7fbe12149685bd186416e9bb";

export default node;
