/**
 * @generated SignedSource<<c693d2fcc8b726332d82d27cd91638e6>>
 * @relayHash 0173ff8d763225de0f6c14db4b21dfd8
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 4d4a492d489ad747238dca8c121ca999033d674a6273e2c8087e02238e95469c

import type { ConcreteRequest } from 'relay-runtime';
export type CommunityStatus = "Approved" | "Draft" | "PendingApproval";
export type Sdg = "AffordableAndCleanEnergy" | "CleanWaterAndSanitation" | "ClimateAction" | "DecentWorkAndEconomicGrowth" | "GenderEquality" | "GoodHealthAndWellBeing" | "IndustryInnovationAndInfrastructure" | "LifeBelowWater" | "LifeOnLand" | "NoPoverty" | "PartnershipsForTheGoals" | "PeaceJusticeAndStrongInstitutions" | "QualityEducation" | "ReducedInequality" | "ResponsibleConsumptionAndProduction" | "SustainableCitiesAndCommunities" | "ZeroHunger";
export type CommunityEditPageQuery$variables = {
  id: string;
};
export type CommunityEditPageQuery$data = {
  readonly community: {
    readonly description: string | null | undefined;
    readonly id: string;
    readonly images: ReadonlyArray<{
      readonly fileId: string;
      readonly url: string;
    }>;
    readonly isForumVisible: boolean;
    readonly name: string;
    readonly partnerInstitutionsDetails: string | null | undefined;
    readonly requiresJoinValidation: boolean;
    readonly sdgs: ReadonlyArray<Sdg>;
    readonly shortDescription: string | null | undefined;
    readonly status: CommunityStatus;
    readonly thumbnailImage: {
      readonly fileId: string;
      readonly url: string;
    } | null | undefined;
    readonly version: number;
    readonly viewerCanEdit: boolean;
  } | null | undefined;
};
export type CommunityEditPageQuery = {
  response: CommunityEditPageQuery$data;
  variables: CommunityEditPageQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
  }
],
v1 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "fileId",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "url",
    "storageKey": null
  }
],
v2 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "id",
        "variableName": "id"
      }
    ],
    "concreteType": "Community",
    "kind": "LinkedField",
    "name": "community",
    "plural": false,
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
        "name": "version",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "status",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "viewerCanEdit",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "name",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "shortDescription",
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
        "name": "sdgs",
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
        "name": "requiresJoinValidation",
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
        "concreteType": "Image",
        "kind": "LinkedField",
        "name": "thumbnailImage",
        "plural": false,
        "selections": (v1/*:: as any*/),
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "Image",
        "kind": "LinkedField",
        "name": "images",
        "plural": true,
        "selections": (v1/*:: as any*/),
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "CommunityEditPageQuery",
    "selections": (v2/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CommunityEditPageQuery",
    "selections": (v2/*:: as any*/)
  },
  "params": {
    "id": "4d4a492d489ad747238dca8c121ca999033d674a6273e2c8087e02238e95469c",
    "metadata": {},
    "name": "CommunityEditPageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "b518572c6d30c0f4da726f02cb6edecb";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
