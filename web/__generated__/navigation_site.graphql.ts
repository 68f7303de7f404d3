/**
 * @generated SignedSource<<c3b7448872e20ed890db2e54cc34d691>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type navigation_site$data = {
  readonly viewerCanManageActivities: boolean;
  readonly viewerCanReviewActivities: boolean;
  readonly viewerCanReviewBadges: boolean;
  readonly " $fragmentType": "navigation_site";
};
export type navigation_site$key = {
  readonly " $data"?: navigation_site$data;
  readonly " $fragmentSpreads": FragmentRefs<"navigation_site">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "navigation_site",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanManageActivities",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReviewActivities",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReviewBadges",
      "storageKey": null
    }
  ],
  "type": "Site",
  "abstractKey": null
};

(node as any).hash = "899762718181f2f4e9c02f1f4a4e86d8";

export default node;
