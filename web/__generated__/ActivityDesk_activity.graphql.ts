/**
 * @generated SignedSource<<4b1d992995cf92b6bf85fabaaa278950>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ActivityDesk_activity$data = {
  readonly id: string;
  readonly maximumEnrollments: number | null | undefined;
  readonly placesHeld: number;
  readonly title: string;
  readonly viewerCanAnnounce: boolean;
  readonly viewerCanInvite: boolean;
  readonly " $fragmentSpreads": FragmentRefs<"Availability_activity">;
  readonly " $fragmentType": "ActivityDesk_activity";
};
export type ActivityDesk_activity$key = {
  readonly " $data"?: ActivityDesk_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"ActivityDesk_activity">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ActivityDesk_activity",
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
      "name": "title",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "placesHeld",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "maximumEnrollments",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanInvite",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanAnnounce",
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "Availability_activity"
    }
  ],
  "type": "Activity",
  "abstractKey": null
};

(node as any).hash = "1a20d3dd26e50b5c6e713c6141898adc";

export default node;
