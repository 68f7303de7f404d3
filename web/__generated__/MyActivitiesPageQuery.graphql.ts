/**
 * @generated SignedSource<<7dc90666b8357bc210697448fdacefb3>>
 * @relayHash 4bc4e7af5a8b1c5715d2ce9b970e8310
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID a19ff1aff1b7b1c6643ff6fb72996727d3611986cb1b89fb8f8a9f2a8beb8ec4

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ApplicantStatus = "Accepted" | "Pending" | "Rejected" | "Withdrawn";
export type EnrollmentScope = "Managed" | "Own";
export type EnrollmentState = "Absent" | "Applied" | "Awarded" | "Declined" | "Enrolled" | "Expired" | "NotSelected" | "Offered" | "Participated" | "Rejected" | "Waiting" | "Withdrawn";
export type EnrollmentStatus = "Absent" | "Accepted" | "AssertionCreated" | "ParticipatedInActivity" | "Pending" | "Rejected" | "Withdrawn";
export type OfferField = "AgriculturalBiotechnology" | "AgricultureForestryAndFisheries" | "AnimalAndDairyScience" | "Arts" | "BasicMedicine" | "BiologicalSciences" | "ChemicalEngineering" | "ChemicalSciences" | "CivilEngineering" | "ClinicalMedicine" | "ComputerAndInformationSciences" | "EarthAndEnvironmentalSciences" | "EconomicsAndBusiness" | "Education" | "ElectricalElectronicAndInformationEngineering" | "EnvironmentalBiotechnology" | "EnvironmentalEngineering" | "Finance" | "Geography" | "HealthBiotechnology" | "HealthSciences" | "HistoryAndArchaeology" | "IndustrialBiotechnology" | "LanguagesAndLiterature" | "Law" | "MaterialsEngineering" | "Mathematics" | "MechanicalEngineering" | "MediaAndCommunications" | "MedicalEngineering" | "Nanotechnology" | "OtherAgriculturalSciences" | "OtherEngineering" | "OtherHumanities" | "OtherMedicalSciences" | "OtherNaturalSciences" | "OtherSocialSciences" | "PhilosophyEthicsAndReligion" | "PhysicalSciences" | "PoliticalScience" | "Psychology" | "Sociology" | "VeterinaryScience";
export type OfferType = "Activity" | "Challenge" | "Conference" | "Contest" | "Course" | "ErasmusCourse" | "FullStudyProgramme" | "Internship" | "Job" | "MOOC" | "PhDFellowship" | "Phd" | "PostDoc" | "SeasonalSchool" | "SocialEvent" | "Talk" | "Thesis" | "Workshop";
export type OwnerStatus = "Approved" | "Pending" | "Rejected";
export type ParticipationMode = "Hybrid" | "InPerson" | "Remote";
export type SortDirection = "Ascending" | "Descending";
export type EnrollmentFilter = {
  activityId?: string | null | undefined;
  activityNamePattern?: string | null | undefined;
  applicantStatuses?: ReadonlyArray<ApplicantStatus> | null | undefined;
  communityId?: string | null | undefined;
  communityNamePattern?: string | null | undefined;
  institutions?: ReadonlyArray<string> | null | undefined;
  keyword?: string | null | undefined;
  offerFields?: ReadonlyArray<OfferField> | null | undefined;
  offerTypes?: ReadonlyArray<OfferType> | null | undefined;
  ownerStatuses?: ReadonlyArray<OwnerStatus> | null | undefined;
  participationModes?: ReadonlyArray<ParticipationMode> | null | undefined;
  providerId?: string | null | undefined;
  scope?: EnrollmentScope | null | undefined;
  states?: ReadonlyArray<EnrollmentState> | null | undefined;
  statuses?: ReadonlyArray<EnrollmentStatus> | null | undefined;
  userNamePattern?: string | null | undefined;
};
export type MyActivitiesPageQuery$variables = {
  filter?: EnrollmentFilter | null | undefined;
  page?: number | null | undefined;
  pageSize?: number | null | undefined;
  sortDirection?: SortDirection | null | undefined;
};
export type MyActivitiesPageQuery$data = {
  readonly enrollments: {
    readonly nodes: ReadonlyArray<{
      readonly activity: {
        readonly id: string;
        readonly periodEndDate: string | null | undefined;
        readonly periodStartDate: string | null | undefined;
        readonly title: string;
      };
      readonly appliedAt: string;
      readonly id: string;
      readonly " $fragmentSpreads": FragmentRefs<"ApplicantActions_enrollment" | "EnrollmentChip_enrollment">;
    }>;
    readonly totalCount: number;
  };
};
export type MyActivitiesPageQuery = {
  response: MyActivitiesPageQuery$data;
  variables: MyActivitiesPageQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "filter"
  },
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "page"
  },
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "pageSize"
  },
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "sortDirection"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "filter",
    "variableName": "filter"
  },
  {
    "kind": "Variable",
    "name": "first",
    "variableName": "pageSize"
  },
  {
    "kind": "Variable",
    "name": "page",
    "variableName": "page"
  },
  {
    "kind": "Variable",
    "name": "sortDirection",
    "variableName": "sortDirection"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "totalCount",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "appliedAt",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "concreteType": "Activity",
  "kind": "LinkedField",
  "name": "activity",
  "plural": false,
  "selections": [
    (v3/*:: as any*/),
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
      "name": "periodStartDate",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "periodEndDate",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "MyActivitiesPageQuery",
    "selections": [
      {
        "kind": "RequiredField",
        "field": {
          "alias": null,
          "args": (v1/*:: as any*/),
          "concreteType": "EnrollmentConnection",
          "kind": "LinkedField",
          "name": "enrollments",
          "plural": false,
          "selections": [
            (v2/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "concreteType": "Enrollment",
              "kind": "LinkedField",
              "name": "nodes",
              "plural": true,
              "selections": [
                (v3/*:: as any*/),
                (v4/*:: as any*/),
                {
                  "kind": "RequiredField",
                  "field": (v5/*:: as any*/),
                  "action": "THROW"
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
            }
          ],
          "storageKey": null
        },
        "action": "THROW"
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "MyActivitiesPageQuery",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "EnrollmentConnection",
        "kind": "LinkedField",
        "name": "enrollments",
        "plural": false,
        "selections": [
          (v2/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "Enrollment",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v3/*:: as any*/),
              (v4/*:: as any*/),
              (v5/*:: as any*/),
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
                "name": "viewerCanConfirm",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "viewerCanDecline",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "viewerCanWithdraw",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Assertion",
                "kind": "LinkedField",
                "name": "assertion",
                "plural": false,
                "selections": [
                  (v3/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "id": "a19ff1aff1b7b1c6643ff6fb72996727d3611986cb1b89fb8f8a9f2a8beb8ec4",
    "metadata": {},
    "name": "MyActivitiesPageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "2c6670585394ce68fa2879c1236b14dc";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
