/**
 * @generated SignedSource<<95ac900da5ed396328c4b9e23f5cc838>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Identities_query$data = {
  readonly identities: ReadonlyArray<{
    readonly identityId: string;
    readonly institutionName: string | null | undefined;
    readonly linkedAt: string;
  }>;
  readonly signInOptions: {
    readonly " $fragmentSpreads": FragmentRefs<"UniversitySignIn_options">;
  };
  readonly " $fragmentType": "Identities_query";
};
export type Identities_query$key = {
  readonly " $data"?: Identities_query$data;
  readonly " $fragmentSpreads": FragmentRefs<"Identities_query">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Identities_query",
  "selections": [
    {
      "kind": "RequiredField",
      "field": {
        "alias": null,
        "args": null,
        "concreteType": "Identity",
        "kind": "LinkedField",
        "name": "identities",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "identityId",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "institutionName",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "linkedAt",
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      "action": "THROW"
    },
    {
      "kind": "RequiredField",
      "field": {
        "alias": null,
        "args": null,
        "concreteType": "SignInOptions",
        "kind": "LinkedField",
        "name": "signInOptions",
        "plural": false,
        "selections": [
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "UniversitySignIn_options"
          }
        ],
        "storageKey": null
      },
      "action": "THROW"
    }
  ],
  "type": "Query",
  "abstractKey": null
};

(node as any).hash = "21bb4ec6d2b4e120cf17015299501b7f";

export default node;
