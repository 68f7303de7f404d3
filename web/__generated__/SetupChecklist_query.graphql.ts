/**
 * @generated SignedSource<<f231a900e55a82fd62e604e18aa5d18a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type SetupChecklist_query$data = {
  readonly setup: {
    readonly hasApprovers: boolean;
    readonly hasConfirmedAddress: boolean;
    readonly hasInstitutions: boolean;
    readonly hasMail: boolean;
    readonly hasPublicAddress: boolean;
  } | null | undefined;
  readonly " $fragmentType": "SetupChecklist_query";
};
export type SetupChecklist_query$key = {
  readonly " $data"?: SetupChecklist_query$data;
  readonly " $fragmentSpreads": FragmentRefs<"SetupChecklist_query">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SetupChecklist_query",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Setup",
      "kind": "LinkedField",
      "name": "setup",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "hasMail",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "hasPublicAddress",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "hasConfirmedAddress",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "hasInstitutions",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "hasApprovers",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Query",
  "abstractKey": null
};

(node as any).hash = "f3faf8246360c9ca5e2454a72f687d30";

export default node;
