/**
 * @generated SignedSource<<96bc3069ad7600dd30756901ae27916c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type EnrollmentState = "Absent" | "Applied" | "Awarded" | "Declined" | "Enrolled" | "Expired" | "NotSelected" | "Offered" | "Participated" | "Rejected" | "Waiting" | "Withdrawn";
import type { FragmentRefs } from "relay-runtime";
export type NextStep_activity$data = {
  readonly joinEmailBodyOverride: string | null | undefined;
  readonly viewerEnrollment: {
    readonly offerExpiresAt: string | null | undefined;
    readonly rejectionReason: string | null | undefined;
    readonly state: EnrollmentState;
    readonly " $fragmentSpreads": FragmentRefs<"ApplicantActions_enrollment" | "EnrollmentChip_enrollment">;
  } | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"ApplyButton_activity" | "Availability_activity">;
  readonly " $fragmentType": "NextStep_activity";
};
export type NextStep_activity$key = {
  readonly " $data"?: NextStep_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"NextStep_activity">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "NextStep_activity",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "joinEmailBodyOverride",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Enrollment",
      "kind": "LinkedField",
      "name": "viewerEnrollment",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "state",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "offerExpiresAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "rejectionReason",
          "storageKey": null
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "EnrollmentChip_enrollment"
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "ApplicantActions_enrollment"
        }
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "Availability_activity"
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "ApplyButton_activity"
    }
  ],
  "type": "Activity",
  "abstractKey": null
};

(node as any).hash = "ff11d5bdbe7d3dfaf882952c5b719f26";

export default node;
