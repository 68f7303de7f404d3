/**
 * @generated SignedSource<<89eb0825fdb528e49cbd1b37d81ee398>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Sdg = "AffordableAndCleanEnergy" | "CleanWaterAndSanitation" | "ClimateAction" | "DecentWorkAndEconomicGrowth" | "GenderEquality" | "GoodHealthAndWellBeing" | "IndustryInnovationAndInfrastructure" | "LifeBelowWater" | "LifeOnLand" | "NoPoverty" | "PartnershipsForTheGoals" | "PeaceJusticeAndStrongInstitutions" | "QualityEducation" | "ReducedInequality" | "ResponsibleConsumptionAndProduction" | "SustainableCitiesAndCommunities" | "ZeroHunger";
import type { FragmentRefs } from "relay-runtime";
export type Grades_assertion$data = {
  readonly grades: ReadonlyArray<{
    readonly grade: number;
    readonly sdg: Sdg;
  }>;
  readonly " $fragmentType": "Grades_assertion";
};
export type Grades_assertion$key = {
  readonly " $data"?: Grades_assertion$data;
  readonly " $fragmentSpreads": FragmentRefs<"Grades_assertion">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Grades_assertion",
  "selections": [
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
  "type": "Assertion",
  "abstractKey": null
};

(node as any).hash = "95b7f877504712084587d8efef491148";

export default node;
