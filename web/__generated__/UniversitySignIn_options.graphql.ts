/**
 * @generated SignedSource<<edc34a0bad6defc4206ab41cdd7772e7>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type UniversitySignIn_options$data = {
  readonly hasEduGain: boolean;
  readonly universities: ReadonlyArray<{
    readonly institutionId: string;
    readonly name: string;
  }>;
  readonly " $fragmentType": "UniversitySignIn_options";
};
export type UniversitySignIn_options$key = {
  readonly " $data"?: UniversitySignIn_options$data;
  readonly " $fragmentSpreads": FragmentRefs<"UniversitySignIn_options">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "UniversitySignIn_options",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "hasEduGain",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "UniversitySignIn",
      "kind": "LinkedField",
      "name": "universities",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "institutionId",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "SignInOptions",
  "abstractKey": null
};

(node as any).hash = "a242e649befcfc4f64a3cc467f11d54b";

export default node;
