/**
 * @generated SignedSource<<f739fa104f7c86bc9cbba2d6e37d1156>>
 * @relayHash d3a62a607bcc5af174a30f6ac59f7a41
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID a3138ecb79755b4e281c15c6769d18b2493903c1ddac2120825daf8f049153d1

import type { ConcreteRequest } from 'relay-runtime';
export type Sdg = "AffordableAndCleanEnergy" | "CleanWaterAndSanitation" | "ClimateAction" | "DecentWorkAndEconomicGrowth" | "GenderEquality" | "GoodHealthAndWellBeing" | "IndustryInnovationAndInfrastructure" | "LifeBelowWater" | "LifeOnLand" | "NoPoverty" | "PartnershipsForTheGoals" | "PeaceJusticeAndStrongInstitutions" | "QualityEducation" | "ReducedInequality" | "ResponsibleConsumptionAndProduction" | "SustainableCitiesAndCommunities" | "ZeroHunger";
export type BulkIssuePageQuery$variables = {
  id: string;
};
export type BulkIssuePageQuery$data = {
  readonly activity: {
    readonly id: string;
    readonly sdgs: ReadonlyArray<Sdg>;
    readonly title: string;
  } | null | undefined;
  readonly bulkIssue: {
    readonly eligible: number;
    readonly issued: number;
    readonly pending: number;
    readonly skipped: ReadonlyArray<{
      readonly count: number;
      readonly reason: string;
    }>;
    readonly total: number;
    readonly ungraded: number;
  } | null | undefined;
};
export type BulkIssuePageQuery = {
  response: BulkIssuePageQuery$data;
  variables: BulkIssuePageQuery$variables;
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
    "args": [
      {
        "kind": "Variable",
        "name": "id",
        "variableName": "id"
      }
    ],
    "concreteType": "Activity",
    "kind": "LinkedField",
    "name": "activity",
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
        "name": "title",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "sdgs",
        "storageKey": null
      }
    ],
    "storageKey": null
  },
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "activityId",
        "variableName": "id"
      }
    ],
    "concreteType": "BulkIssue",
    "kind": "LinkedField",
    "name": "bulkIssue",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "eligible",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "ungraded",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "total",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "pending",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "issued",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "BulkIssueSkip",
        "kind": "LinkedField",
        "name": "skipped",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "reason",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "count",
            "storageKey": null
          }
        ],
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
    "name": "BulkIssuePageQuery",
    "selections": (v1/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "BulkIssuePageQuery",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "id": "a3138ecb79755b4e281c15c6769d18b2493903c1ddac2120825daf8f049153d1",
    "metadata": {},
    "name": "BulkIssuePageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "8e1c18303160a5c5e7d4578e35d03377";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
