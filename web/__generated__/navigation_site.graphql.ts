/**
 * @generated SignedSource<<083d473d8a31ae76a0b14be3eb01de2c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type navigation_site$data = {
  readonly viewerCanManageActivities: boolean;
  readonly viewerCanManageAssertions: boolean;
  readonly viewerCanManageCommunities: boolean;
  readonly viewerCanManageContent: boolean;
  readonly viewerCanManageInstitutions: boolean;
  readonly viewerCanManageServiceKeys: boolean;
  readonly viewerCanManageUsers: boolean;
  readonly viewerCanModerateCommunities: boolean;
  readonly viewerCanReviewActivities: boolean;
  readonly viewerCanReviewBadges: boolean;
  readonly viewerCanReviewCommunities: boolean;
  readonly viewerCanSetUp: boolean;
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
      "name": "viewerCanManageCommunities",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanModerateCommunities",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReviewCommunities",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanManageContent",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanManageUsers",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanManageInstitutions",
      "storageKey": null
    },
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
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanManageAssertions",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanSetUp",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanManageServiceKeys",
      "storageKey": null
    }
  ],
  "type": "Site",
  "abstractKey": null
};

(node as any).hash = "15b009ce3e0de02b60a115b61d38fc5f";

export default node;
