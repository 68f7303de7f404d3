/**
 * @generated SignedSource<<af3580476169164cb588487f9d0d51a5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ActivityAmendment_activity$data = {
  readonly amendment: {
    readonly " $fragmentSpreads": FragmentRefs<"AmendmentPanel_amendment">;
  } | null | undefined;
  readonly id: string;
  readonly version: number;
  readonly viewerCanReviewAmendment: boolean;
  readonly viewerCanWithdrawAmendment: boolean;
  readonly " $fragmentType": "ActivityAmendment_activity";
};
export type ActivityAmendment_activity$key = {
  readonly " $data"?: ActivityAmendment_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"ActivityAmendment_activity">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ActivityAmendment_activity",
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
      "name": "version",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReviewAmendment",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanWithdrawAmendment",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Amendment",
      "kind": "LinkedField",
      "name": "amendment",
      "plural": false,
      "selections": [
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "AmendmentPanel_amendment"
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Activity",
  "abstractKey": null
};

(node as any).hash = "d0ef1df8ee3774864da7d632a87f20bd";

export default node;
