/**
 * @generated SignedSource<<4e653d525998202a4518a9502b77713e>>
 * @relayHash 6986d55b4f674694d304f81facd0efbc
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 5c1c5c441331dcd13a8b302300c51e1bbe9f2d4c6977f8564b99f5d3c3559285

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ApplicantStatus = "Accepted" | "Pending" | "Rejected" | "Withdrawn";
export type EnrollmentScope = "All" | "Managed" | "Own";
export type EnrollmentSortField = "ApplicationDate" | "Name" | "WaitingPosition";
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
  sortField?: EnrollmentSortField | null | undefined;
};
export type MyActivitiesPageQuery$data = {
  readonly enrollments: {
    readonly nodes: ReadonlyArray<{
      readonly activity: {
        readonly cancelledAt: string | null | undefined;
        readonly id: string;
        readonly periodEndDate: string | null | undefined;
        readonly periodStartDate: string | null | undefined;
        readonly title: string;
      };
      readonly appliedAt: string;
      readonly id: string;
      readonly offerExpiresAt: string | null | undefined;
      readonly reason: string | null | undefined;
      readonly rejectionReason: string | null | undefined;
      readonly " $fragmentSpreads": FragmentRefs<"ApplicantActions_enrollment" | "EnrollmentChip_enrollment" | "SentApplication_enrollment">;
    }>;
    readonly totalCount: number;
  };
  readonly " $fragmentSpreads": FragmentRefs<"PersonalFeedButton_query" | "useActivityFilters_query">;
};
export type MyActivitiesPageQuery = {
  response: MyActivitiesPageQuery$data;
  variables: MyActivitiesPageQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "filter"
},
v1 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "page"
},
v2 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "pageSize"
},
v3 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "sortDirection"
},
v4 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "sortField"
},
v5 = [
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
  },
  {
    "kind": "Variable",
    "name": "sortField",
    "variableName": "sortField"
  }
],
v6 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "totalCount",
  "storageKey": null
},
v7 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v8 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "appliedAt",
  "storageKey": null
},
v9 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "offerExpiresAt",
  "storageKey": null
},
v10 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "reason",
  "storageKey": null
},
v11 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "rejectionReason",
  "storageKey": null
},
v12 = {
  "alias": null,
  "args": null,
  "concreteType": "Activity",
  "kind": "LinkedField",
  "name": "activity",
  "plural": false,
  "selections": [
    (v7/*:: as any*/),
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
      "name": "cancelledAt",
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
},
v13 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v14 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "url",
  "storageKey": null
},
v15 = [
  {
    "kind": "Literal",
    "name": "first",
    "value": 100
  }
],
v16 = [
  (v7/*:: as any*/),
  (v13/*:: as any*/)
];
return {
  "fragment": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/),
      (v3/*:: as any*/),
      (v4/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "MyActivitiesPageQuery",
    "selections": [
      {
        "kind": "RequiredField",
        "field": {
          "alias": null,
          "args": (v5/*:: as any*/),
          "concreteType": "EnrollmentConnection",
          "kind": "LinkedField",
          "name": "enrollments",
          "plural": false,
          "selections": [
            (v6/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "concreteType": "Enrollment",
              "kind": "LinkedField",
              "name": "nodes",
              "plural": true,
              "selections": [
                (v7/*:: as any*/),
                (v8/*:: as any*/),
                (v9/*:: as any*/),
                (v10/*:: as any*/),
                (v11/*:: as any*/),
                {
                  "kind": "RequiredField",
                  "field": (v12/*:: as any*/),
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
                  "name": "SentApplication_enrollment"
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
      },
      {
        "args": null,
        "kind": "FragmentSpread",
        "name": "useActivityFilters_query"
      },
      {
        "args": null,
        "kind": "FragmentSpread",
        "name": "PersonalFeedButton_query"
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/),
      (v4/*:: as any*/),
      (v3/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "MyActivitiesPageQuery",
    "selections": [
      {
        "alias": null,
        "args": (v5/*:: as any*/),
        "concreteType": "EnrollmentConnection",
        "kind": "LinkedField",
        "name": "enrollments",
        "plural": false,
        "selections": [
          (v6/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "Enrollment",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": [
              (v7/*:: as any*/),
              (v8/*:: as any*/),
              (v9/*:: as any*/),
              (v10/*:: as any*/),
              (v11/*:: as any*/),
              (v12/*:: as any*/),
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
                "name": "notes",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "Attachment",
                "kind": "LinkedField",
                "name": "file",
                "plural": false,
                "selections": [
                  (v13/*:: as any*/),
                  (v14/*:: as any*/)
                ],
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
                  (v7/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v15/*:: as any*/),
        "concreteType": "CommunityConnection",
        "kind": "LinkedField",
        "name": "communities",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Community",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": (v16/*:: as any*/),
            "storageKey": null
          }
        ],
        "storageKey": "communities(first:100)"
      },
      {
        "alias": null,
        "args": (v15/*:: as any*/),
        "concreteType": "InstitutionConnection",
        "kind": "LinkedField",
        "name": "institutions",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Institution",
            "kind": "LinkedField",
            "name": "nodes",
            "plural": true,
            "selections": (v16/*:: as any*/),
            "storageKey": null
          }
        ],
        "storageKey": "institutions(first:100)"
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "CalendarFeed",
        "kind": "LinkedField",
        "name": "calendarFeed",
        "plural": false,
        "selections": [
          (v14/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "id": "5c1c5c441331dcd13a8b302300c51e1bbe9f2d4c6977f8564b99f5d3c3559285",
    "metadata": {},
    "name": "MyActivitiesPageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "6362acad3324b6527301c02b8e0e95c3";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
