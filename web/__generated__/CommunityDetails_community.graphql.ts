/**
 * @generated SignedSource<<ac532f62c91d6a9c442bfcde026bdcf6>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Sdg = "AffordableAndCleanEnergy" | "CleanWaterAndSanitation" | "ClimateAction" | "DecentWorkAndEconomicGrowth" | "GenderEquality" | "GoodHealthAndWellBeing" | "IndustryInnovationAndInfrastructure" | "LifeBelowWater" | "LifeOnLand" | "NoPoverty" | "PartnershipsForTheGoals" | "PeaceJusticeAndStrongInstitutions" | "QualityEducation" | "ReducedInequality" | "ResponsibleConsumptionAndProduction" | "SustainableCitiesAndCommunities" | "ZeroHunger";
import type { FragmentRefs } from "relay-runtime";
export type CommunityDetails_community$data = {
  readonly description: string | null | undefined;
  readonly id: string;
  readonly images: ReadonlyArray<{
    readonly fileId: string;
    readonly url: string;
  }>;
  readonly isForumVisible: boolean;
  readonly isGlobal: boolean;
  readonly memberCount: number;
  readonly partnerInstitutionsDetails: string | null | undefined;
  readonly provider: {
    readonly name: string;
  } | null | undefined;
  readonly requiresJoinValidation: boolean;
  readonly sdgs: ReadonlyArray<Sdg>;
  readonly thumbnailImage: {
    readonly url: string;
  } | null | undefined;
  readonly " $fragmentType": "CommunityDetails_community";
};
export type CommunityDetails_community$key = {
  readonly " $data"?: CommunityDetails_community$data;
  readonly " $fragmentSpreads": FragmentRefs<"CommunityDetails_community">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "url",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "CommunityDetails_community",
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
      "name": "description",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "partnerInstitutionsDetails",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "sdgs",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "memberCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isGlobal",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isForumVisible",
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
      "args": null,
      "concreteType": "Image",
      "kind": "LinkedField",
      "name": "thumbnailImage",
      "plural": false,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Image",
      "kind": "LinkedField",
      "name": "images",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "fileId",
          "storageKey": null
        },
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Institution",
      "kind": "LinkedField",
      "name": "provider",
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
    }
  ],
  "type": "Community",
  "abstractKey": null
};
})();

(node as any).hash = "a65c367289bc328c11877951456dd6cd";

export default node;
