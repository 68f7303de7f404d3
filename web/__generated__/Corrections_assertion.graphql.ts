/**
 * @generated SignedSource<<1b381fd5888e1c71856fb8ca02726bb1>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Sdg = "AffordableAndCleanEnergy" | "CleanWaterAndSanitation" | "ClimateAction" | "DecentWorkAndEconomicGrowth" | "GenderEquality" | "GoodHealthAndWellBeing" | "IndustryInnovationAndInfrastructure" | "LifeBelowWater" | "LifeOnLand" | "NoPoverty" | "PartnershipsForTheGoals" | "PeaceJusticeAndStrongInstitutions" | "QualityEducation" | "ReducedInequality" | "ResponsibleConsumptionAndProduction" | "SustainableCitiesAndCommunities" | "ZeroHunger";
import type { FragmentRefs } from "relay-runtime";
export type Corrections_assertion$data = {
  readonly activity: {
    readonly sdgs: ReadonlyArray<Sdg>;
  } | null | undefined;
  readonly grades: ReadonlyArray<{
    readonly grade: number;
    readonly sdg: Sdg;
  }>;
  readonly id: string;
  readonly viewerCanReissue: boolean;
  readonly viewerCanRevoke: boolean;
  readonly " $fragmentType": "Corrections_assertion";
};
export type Corrections_assertion$key = {
  readonly " $data"?: Corrections_assertion$data;
  readonly " $fragmentSpreads": FragmentRefs<"Corrections_assertion">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Corrections_assertion",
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
      "name": "viewerCanRevoke",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReissue",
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
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Activity",
      "kind": "LinkedField",
      "name": "activity",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "sdgs",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Assertion",
  "abstractKey": null
};

(node as any).hash = "9b6008d39ca9512f3e7ba409f63de0cc";

export default node;
