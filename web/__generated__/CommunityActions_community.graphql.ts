/**
 * @generated SignedSource<<50f4679701854d033e803f97d2c6fb4a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type CommunityActions_community$data = {
  readonly id: string;
  readonly isGlobal: boolean;
  readonly isHighlighted: boolean;
  readonly version: number;
  readonly viewerCanEdit: boolean;
  readonly viewerCanHighlight: boolean;
  readonly viewerCanModerate: boolean;
  readonly viewerCanReview: boolean;
  readonly viewerCanSubmit: boolean;
  readonly " $fragmentSpreads": FragmentRefs<"Retirement_community">;
  readonly " $fragmentType": "CommunityActions_community";
};
export type CommunityActions_community$key = {
  readonly " $data"?: CommunityActions_community$data;
  readonly " $fragmentSpreads": FragmentRefs<"CommunityActions_community">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "CommunityActions_community",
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
      "name": "isGlobal",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isHighlighted",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanEdit",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanSubmit",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReview",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanHighlight",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanModerate",
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "Retirement_community"
    }
  ],
  "type": "Community",
  "abstractKey": null
};

(node as any).hash = "f08c3eb51fad36fe3bf5f3054401d862";

export default node;
