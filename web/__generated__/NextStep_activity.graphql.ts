/**
 * @generated SignedSource<<05b16f1a36bdd0592ac9959b63a0a20c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ApplicationStatus = "Closed" | "Full" | "NotYetOpen" | "Open";
import type { FragmentRefs } from "relay-runtime";
export type NextStep_activity$data = {
  readonly applicationStatus: ApplicationStatus;
  readonly viewerCanApply: boolean;
  readonly viewerEnrollment: {
    readonly offerExpiresAt: string | null | undefined;
    readonly rejectionReason: string | null | undefined;
    readonly " $fragmentSpreads": FragmentRefs<"ApplicantActions_enrollment" | "EnrollmentChip_enrollment">;
  } | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"ApplyDialog_activity" | "Availability_activity">;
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
      "name": "ApplyDialog_activity"
    }
  ],
  "type": "Activity",
  "abstractKey": null
};

(node as any).hash = "7293981fbdcdbac44f2147c0a0838a9c";

export default node;
