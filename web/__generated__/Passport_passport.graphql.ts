/**
 * @generated SignedSource<<ebb4377b3bc1e2a66a037913e57de808>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Sdg = "AffordableAndCleanEnergy" | "CleanWaterAndSanitation" | "ClimateAction" | "DecentWorkAndEconomicGrowth" | "GenderEquality" | "GoodHealthAndWellBeing" | "IndustryInnovationAndInfrastructure" | "LifeBelowWater" | "LifeOnLand" | "NoPoverty" | "PartnershipsForTheGoals" | "PeaceJusticeAndStrongInstitutions" | "QualityEducation" | "ReducedInequality" | "ResponsibleConsumptionAndProduction" | "SustainableCitiesAndCommunities" | "ZeroHunger";
import type { FragmentRefs } from "relay-runtime";
export type Passport_passport$data = {
  readonly badgeCount: number;
  readonly ectsCredits: number;
  readonly grades: ReadonlyArray<{
    readonly grade: number;
    readonly sdg: Sdg;
  }>;
  readonly " $fragmentType": "Passport_passport";
};
export type Passport_passport$key = {
  readonly " $data"?: Passport_passport$data;
  readonly " $fragmentSpreads": FragmentRefs<"Passport_passport">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Passport_passport",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "badgeCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "ectsCredits",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "SdgGrade",
      "kind": "LinkedField",
      "name": "grades",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "sdg",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "grade",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Passport",
  "abstractKey": null
};

(node as any).hash = "c27fda62e6a498fdebc740f32e5b7580";

export default node;
