/**
 * @generated SignedSource<<a252e36657ea284552fec73c9e9addc6>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ApplicationStatus = "Closed" | "Full" | "NotYetOpen" | "Open";
import type { FragmentRefs } from "relay-runtime";
export type ApplyButton_activity$data = {
  readonly applicationStatus: ApplicationStatus;
  readonly viewerCanApply: boolean;
  readonly " $fragmentSpreads": FragmentRefs<"ApplyDialog_activity">;
  readonly " $fragmentType": "ApplyButton_activity";
};
export type ApplyButton_activity$key = {
  readonly " $data"?: ApplyButton_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"ApplyButton_activity">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ApplyButton_activity",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "applicationStatus",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanApply",
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "ApplyDialog_activity"
    }
  ],
  "type": "Activity",
  "abstractKey": null
};

(node as any).hash = "b22dc99c48775aff3fb8fdf506b7671e";

export default node;
