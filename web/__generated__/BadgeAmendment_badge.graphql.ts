/**
 * @generated SignedSource<<457509f194379d004de784d895b5bbe7>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type BadgeAmendment_badge$data = {
  readonly amendment: {
    readonly " $fragmentSpreads": FragmentRefs<"AmendmentPanel_amendment">;
  } | null | undefined;
  readonly id: string;
  readonly version: number;
  readonly viewerCanReviewAmendment: boolean;
  readonly viewerCanWithdrawAmendment: boolean;
  readonly " $fragmentType": "BadgeAmendment_badge";
};
export type BadgeAmendment_badge$key = {
  readonly " $data"?: BadgeAmendment_badge$data;
  readonly " $fragmentSpreads": FragmentRefs<"BadgeAmendment_badge">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "BadgeAmendment_badge",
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
  "type": "Badge",
  "abstractKey": null
};

(node as any).hash = "75237df0e11e3115453a99437cd31e7c";

export default node;
