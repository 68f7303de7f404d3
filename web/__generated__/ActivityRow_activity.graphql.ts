/**
 * @generated SignedSource<<90690912703f04593e8c46c284d7b7e4>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ActivityStatus = "Approved" | "Draft" | "PendingApproval" | "Rejected";
export type AmendmentStatus = "Approved" | "PendingApproval" | "Rejected" | "Withdrawn";
export type OfferType = "Activity" | "Challenge" | "Conference" | "Contest" | "Course" | "ErasmusCourse" | "FullStudyProgramme" | "Internship" | "Job" | "MOOC" | "PhDFellowship" | "Phd" | "PostDoc" | "SeasonalSchool" | "SocialEvent" | "Talk" | "Thesis" | "Workshop";
import type { FragmentRefs } from "relay-runtime";
export type ActivityRow_activity$data = {
  readonly amendment: {
    readonly status: AmendmentStatus;
  } | null | undefined;
  readonly cancelledAt: string | null | undefined;
  readonly community: {
    readonly name: string;
  } | null | undefined;
  readonly id: string;
  readonly offerType: OfferType | null | undefined;
  readonly periodEndDate: string | null | undefined;
  readonly periodStartDate: string | null | undefined;
  readonly status: ActivityStatus;
  readonly title: string;
  readonly viewerCanManage: boolean;
  readonly viewerCanReviewAmendment: boolean;
  readonly " $fragmentSpreads": FragmentRefs<"ActivityActions_activity">;
  readonly " $fragmentType": "ActivityRow_activity";
};
export type ActivityRow_activity$key = {
  readonly " $data"?: ActivityRow_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"ActivityRow_activity">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "status",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ActivityRow_activity",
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
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "offerType",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "cancelledAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanManage",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReviewAmendment",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Amendment",
      "kind": "LinkedField",
      "name": "amendment",
      "plural": false,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "periodStartDate",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "periodEndDate",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Community",
      "kind": "LinkedField",
      "name": "community",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "ActivityActions_activity"
    }
  ],
  "type": "Activity",
  "abstractKey": null
};
})();

(node as any).hash = "7b1f9012e5e00e00e5d8933b147eb140";

export default node;
