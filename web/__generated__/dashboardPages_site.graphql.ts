/**
 * @generated SignedSource<<b0670dd3ae52d8d50396dace4999dbe0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type dashboardPages_site$data = {
  readonly viewerCanManageActivities: boolean;
  readonly viewerCanManageAssertions: boolean;
  readonly viewerCanManageCommunities: boolean;
  readonly viewerCanManageContent: boolean;
  readonly viewerCanManageInstitutions: boolean;
  readonly viewerCanManageServiceKeys: boolean;
  readonly viewerCanManageUsers: boolean;
  readonly viewerCanModerateCommunities: boolean;
  readonly viewerCanReadAudit: boolean;
  readonly viewerCanReviewActivities: boolean;
  readonly viewerCanReviewBadges: boolean;
  readonly viewerCanReviewCommunities: boolean;
  readonly viewerCanSetUp: boolean;
  readonly " $fragmentType": "dashboardPages_site";
};
export type dashboardPages_site$key = {
  readonly " $data"?: dashboardPages_site$data;
  readonly " $fragmentSpreads": FragmentRefs<"dashboardPages_site">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "dashboardPages_site",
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
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReadAudit",
      "storageKey": null
    }
  ],
  "type": "Site",
  "abstractKey": null
};

(node as any).hash = "cf4fe570bd5b56561749362167a303f7";

export default node;
