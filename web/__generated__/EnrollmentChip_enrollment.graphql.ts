/**
 * @generated SignedSource<<9cd580e0347440e2c01b5721497842d1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type EnrollmentState = "Absent" | "Applied" | "Awarded" | "Declined" | "Enrolled" | "Expired" | "NotSelected" | "Offered" | "Participated" | "Rejected" | "Waiting" | "Withdrawn";
import type { FragmentRefs } from "relay-runtime";
export type EnrollmentChip_enrollment$data = {
  readonly state: EnrollmentState;
  readonly waitingPosition: number | null | undefined;
  readonly " $fragmentType": "EnrollmentChip_enrollment";
};
export type EnrollmentChip_enrollment$key = {
  readonly " $data"?: EnrollmentChip_enrollment$data;
  readonly " $fragmentSpreads": FragmentRefs<"EnrollmentChip_enrollment">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "EnrollmentChip_enrollment",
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
      "name": "waitingPosition",
      "storageKey": null
    }
  ],
  "type": "Enrollment",
  "abstractKey": null
};

(node as any).hash = "7039bb9a93a9aee7382099ae3fc2f01c";

export default node;
