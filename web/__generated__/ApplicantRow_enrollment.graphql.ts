/**
 * @generated SignedSource<<8178c0655b6bb216a7d4698a3ce8639d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type EnrollmentState = "Absent" | "Applied" | "Awarded" | "Declined" | "Enrolled" | "Expired" | "NotSelected" | "Offered" | "Participated" | "Rejected" | "Waiting" | "Withdrawn";
import type { FragmentRefs } from "relay-runtime";
export type ApplicantRow_enrollment$data = {
  readonly activity: {
    readonly placesLeft: number | null | undefined;
    readonly title: string;
  } | null | undefined;
  readonly applicant: {
    readonly institution: {
      readonly name: string;
    } | null | undefined;
    readonly name: string;
    readonly surname: string;
  } | null | undefined;
  readonly applicantEmail: string | null | undefined;
  readonly appliedAt: string;
  readonly id: string;
  readonly offerExpiresAt: string | null | undefined;
  readonly organiserNotes: string | null | undefined;
  readonly rejectionReason: string | null | undefined;
  readonly state: EnrollmentState;
  readonly " $fragmentSpreads": FragmentRefs<"EnrollmentChip_enrollment" | "NotesButton_enrollment" | "OrganiserActions_enrollment" | "SentApplication_enrollment" | "WaitingActions_enrollment">;
  readonly " $fragmentType": "ApplicantRow_enrollment";
};
export type ApplicantRow_enrollment$key = {
  readonly " $data"?: ApplicantRow_enrollment$data;
  readonly " $fragmentSpreads": FragmentRefs<"ApplicantRow_enrollment">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ApplicantRow_enrollment",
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
      "name": "state",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "organiserNotes",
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
      "name": "appliedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "applicantEmail",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Activity",
      "kind": "LinkedField",
      "name": "activity",
      "plural": false,
      "selections": [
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
          "name": "placesLeft",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "User",
      "kind": "LinkedField",
      "name": "applicant",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "surname",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Institution",
          "kind": "LinkedField",
          "name": "institution",
          "plural": false,
          "selections": [
            (v0/*:: as any*/)
          ],
          "storageKey": null
        }
      ],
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
      "name": "SentApplication_enrollment"
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "OrganiserActions_enrollment"
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "NotesButton_enrollment"
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "WaitingActions_enrollment"
    }
  ],
  "type": "Enrollment",
  "abstractKey": null
};
})();

(node as any).hash = "a61efe618749829dd0a8c86713a0f06e";

export default node;
