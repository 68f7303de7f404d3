/**
 * @generated SignedSource<<581cbcb46e9faf69b960228fcb4c3785>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type BadgeStatus = "Approved" | "Draft" | "PendingApproval";
import type { FragmentRefs } from "relay-runtime";
export type ActivityDesk_activity$data = {
  readonly badge: {
    readonly status: BadgeStatus;
  } | null | undefined;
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
      "concreteType": "Badge",
      "kind": "LinkedField",
      "name": "badge",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "status",
          "storageKey": null
        }
      ],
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

(node as any).hash = "d72d55919f34c874ee43a4f440162674";

export default node;
