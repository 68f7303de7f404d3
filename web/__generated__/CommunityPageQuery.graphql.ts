/**
 * @generated SignedSource<<20c67f8e7309c9b8f543eccb4dc39d8b>>
 * @relayHash 57fad3befa5fcad57219955f9f2e2f8d
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 53820fd5a5407812fc1237633a27175de2161a0702a80d60589a40eae3a7e3ee

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ActivityAvailabilityFilter = "All" | "OpenForApplication" | "Passed" | "Upcoming";
export type ActivityScope = "AwaitingReview" | "Catalogue" | "Managed";
export type ActivityStatus = "Approved" | "Draft" | "PendingApproval" | "Rejected";
export type CommunityScopeFilter = "AllCommunities" | "GlobalCommunity" | "MyCommunities";
export type OfferField = "AgriculturalBiotechnology" | "AgricultureForestryAndFisheries" | "AnimalAndDairyScience" | "Arts" | "BasicMedicine" | "BiologicalSciences" | "ChemicalEngineering" | "ChemicalSciences" | "CivilEngineering" | "ClinicalMedicine" | "ComputerAndInformationSciences" | "EarthAndEnvironmentalSciences" | "EconomicsAndBusiness" | "Education" | "ElectricalElectronicAndInformationEngineering" | "EnvironmentalBiotechnology" | "EnvironmentalEngineering" | "Finance" | "Geography" | "HealthBiotechnology" | "HealthSciences" | "HistoryAndArchaeology" | "IndustrialBiotechnology" | "LanguagesAndLiterature" | "Law" | "MaterialsEngineering" | "Mathematics" | "MechanicalEngineering" | "MediaAndCommunications" | "MedicalEngineering" | "Nanotechnology" | "OtherAgriculturalSciences" | "OtherEngineering" | "OtherHumanities" | "OtherMedicalSciences" | "OtherNaturalSciences" | "OtherSocialSciences" | "PhilosophyEthicsAndReligion" | "PhysicalSciences" | "PoliticalScience" | "Psychology" | "Sociology" | "VeterinaryScience";
export type OfferType = "Activity" | "Challenge" | "Conference" | "Contest" | "Course" | "ErasmusCourse" | "FullStudyProgramme" | "Internship" | "Job" | "MOOC" | "PhDFellowship" | "Phd" | "PostDoc" | "SeasonalSchool" | "SocialEvent" | "Talk" | "Thesis" | "Workshop";
export type ParticipationMode = "Hybrid" | "InPerson" | "Remote";
export type Sdg = "AffordableAndCleanEnergy" | "CleanWaterAndSanitation" | "ClimateAction" | "DecentWorkAndEconomicGrowth" | "GenderEquality" | "GoodHealthAndWellBeing" | "IndustryInnovationAndInfrastructure" | "LifeBelowWater" | "LifeOnLand" | "NoPoverty" | "PartnershipsForTheGoals" | "PeaceJusticeAndStrongInstitutions" | "QualityEducation" | "ReducedInequality" | "ResponsibleConsumptionAndProduction" | "SustainableCitiesAndCommunities" | "ZeroHunger";
export type SortDirection = "Ascending" | "Descending";
export type TargetUser = "AdministrativeStaff" | "BachelorStudent" | "External" | "MastersStudent" | "PhdFellow" | "Researcher";
export type ActivityFilter = {
  activityAvailabilityFilter?: ActivityAvailabilityFilter | null | undefined;
  communityId?: string | null | undefined;
  communityScopeFilter?: CommunityScopeFilter | null | undefined;
  institutions?: ReadonlyArray<string> | null | undefined;
  keyword?: string | null | undefined;
  offerFields?: ReadonlyArray<OfferField> | null | undefined;
  offerTypes?: ReadonlyArray<OfferType> | null | undefined;
  participationModes?: ReadonlyArray<ParticipationMode> | null | undefined;
  providerId?: string | null | undefined;
  sDGs?: ReadonlyArray<Sdg> | null | undefined;
  scope?: ActivityScope | null | undefined;
  startDate?: string | null | undefined;
  status?: ActivityStatus | null | undefined;
  targetUsers?: ReadonlyArray<TargetUser> | null | undefined;
  titlePattern?: string | null | undefined;
};
export type CommunityPageQuery$variables = {
  filter?: ActivityFilter | null | undefined;
  id: string;
  page?: number | null | undefined;
  pageSize?: number | null | undefined;
  sortDirection?: SortDirection | null | undefined;
};
export type CommunityPageQuery$data = {
  readonly community: {
    readonly activities: {
      readonly nodes: ReadonlyArray<{
        readonly id: string;
        readonly " $fragmentSpreads": FragmentRefs<"ActivityCard_activity">;
      }>;
      readonly totalCount: number;
    };
    readonly description: string | null | undefined;
    readonly id: string;
    readonly isGlobal: boolean;
    readonly memberCount: number;
    readonly name: string;
    readonly partnerInstitutionsDetails: string | null | undefined;
    readonly provider: {
      readonly name: string;
    } | null | undefined;
    readonly sdgs: ReadonlyArray<Sdg>;
    readonly shortDescription: string | null | undefined;
    readonly thumbnailImage: {
      readonly url: string;
    } | null | undefined;
    readonly " $fragmentSpreads": FragmentRefs<"JoinButton_community">;
  } | null | undefined;
  readonly viewer: {
    readonly id: string;
  } | null | undefined;
};
export type CommunityPageQuery = {
  response: CommunityPageQuery$data;
  variables: CommunityPageQuery$variables;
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
  "name": "id"
},
v2 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "page"
},
v3 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "pageSize"
},
v4 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "sortDirection"
},
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v6 = {
  "alias": null,
  "args": null,
  "concreteType": "User",
  "kind": "LinkedField",
  "name": "viewer",
  "plural": false,
  "selections": [
    (v5/*:: as any*/)
  ],
  "storageKey": null
},
v7 = [
  {
    "kind": "Variable",
    "name": "id",
    "variableName": "id"
  }
],
v8 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v9 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "shortDescription",
  "storageKey": null
},
v10 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "description",
  "storageKey": null
},
v11 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "partnerInstitutionsDetails",
  "storageKey": null
},
v12 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "sdgs",
  "storageKey": null
},
v13 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "memberCount",
  "storageKey": null
},
v14 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isGlobal",
  "storageKey": null
},
v15 = {
  "alias": null,
  "args": null,
  "concreteType": "Image",
  "kind": "LinkedField",
  "name": "thumbnailImage",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "url",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v16 = [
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
v17 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "totalCount",
  "storageKey": null
},
v18 = {
  "alias": null,
  "args": null,
  "concreteType": "Institution",
  "kind": "LinkedField",
  "name": "provider",
  "plural": false,
  "selections": [
    (v8/*:: as any*/),
    (v5/*:: as any*/)
  ],
  "storageKey": null
};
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
    "name": "CommunityPageQuery",
    "selections": [
      (v6/*:: as any*/),
      {
        "alias": null,
        "args": (v7/*:: as any*/),
        "concreteType": "Community",
        "kind": "LinkedField",
        "name": "community",
        "plural": false,
        "selections": [
          (v5/*:: as any*/),
          (v8/*:: as any*/),
          (v9/*:: as any*/),
          (v10/*:: as any*/),
          (v11/*:: as any*/),
          (v12/*:: as any*/),
          (v13/*:: as any*/),
          (v14/*:: as any*/),
          (v15/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "Institution",
            "kind": "LinkedField",
            "name": "provider",
            "plural": false,
            "selections": [
              (v8/*:: as any*/)
            ],
            "storageKey": null
          },
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "JoinButton_community"
          },
          {
            "kind": "RequiredField",
            "field": {
              "alias": null,
              "args": (v16/*:: as any*/),
              "concreteType": "ActivityConnection",
              "kind": "LinkedField",
              "name": "activities",
              "plural": false,
              "selections": [
                (v17/*:: as any*/),
                {
                  "alias": null,
                  "args": null,
                  "concreteType": "Activity",
                  "kind": "LinkedField",
                  "name": "nodes",
                  "plural": true,
                  "selections": [
                    (v5/*:: as any*/),
                    {
                      "args": null,
                      "kind": "FragmentSpread",
                      "name": "ActivityCard_activity"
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
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [
      (v1/*:: as any*/),
      (v0/*:: as any*/),
      (v2/*:: as any*/),
      (v3/*:: as any*/),
      (v4/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "CommunityPageQuery",
    "selections": [
      (v6/*:: as any*/),
      {
        "alias": null,
        "args": (v7/*:: as any*/),
        "concreteType": "Community",
        "kind": "LinkedField",
        "name": "community",
        "plural": false,
        "selections": [
          (v5/*:: as any*/),
          (v8/*:: as any*/),
          (v9/*:: as any*/),
          (v10/*:: as any*/),
          (v11/*:: as any*/),
          (v12/*:: as any*/),
          (v13/*:: as any*/),
          (v14/*:: as any*/),
          (v15/*:: as any*/),
          (v18/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "viewerCanJoin",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "viewerJoinStatus",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "requiresJoinValidation",
            "storageKey": null
          },
          {
            "alias": null,
            "args": (v16/*:: as any*/),
            "concreteType": "ActivityConnection",
            "kind": "LinkedField",
            "name": "activities",
            "plural": false,
            "selections": [
              (v17/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "concreteType": "Activity",
                "kind": "LinkedField",
                "name": "nodes",
                "plural": true,
                "selections": [
                  (v5/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "title",
                    "storageKey": null
                  },
                  (v9/*:: as any*/),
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
                    "name": "participationMode",
                    "storageKey": null
                  },
                  (v12/*:: as any*/),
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
                  (v15/*:: as any*/),
                  (v18/*:: as any*/),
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
                    "name": "offerStartDate",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "offerEndDate",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "placesLeft",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "cancelledAt",
                    "storageKey": null
                  }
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
    "id": "53820fd5a5407812fc1237633a27175de2161a0702a80d60589a40eae3a7e3ee",
    "metadata": {},
    "name": "CommunityPageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "634d4a7501a1f55e6a23283df593e3eb";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
