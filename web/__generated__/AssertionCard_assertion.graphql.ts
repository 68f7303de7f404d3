/**
 * @generated SignedSource<<0870917ad6472c0d35c2533a60a728a7>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type Sdg = "AffordableAndCleanEnergy" | "CleanWaterAndSanitation" | "ClimateAction" | "DecentWorkAndEconomicGrowth" | "GenderEquality" | "GoodHealthAndWellBeing" | "IndustryInnovationAndInfrastructure" | "LifeBelowWater" | "LifeOnLand" | "NoPoverty" | "PartnershipsForTheGoals" | "PeaceJusticeAndStrongInstitutions" | "QualityEducation" | "ReducedInequality" | "ResponsibleConsumptionAndProduction" | "SustainableCitiesAndCommunities" | "ZeroHunger";
import type { FragmentRefs } from "relay-runtime";
export type AssertionCard_assertion$data = {
  readonly awardingBody: string;
  readonly grades: ReadonlyArray<{
    readonly sdg: Sdg;
  }>;
  readonly id: string;
  readonly imageUrl: string;
  readonly issuedOn: string;
  readonly name: string;
  readonly " $fragmentSpreads": FragmentRefs<"StandingChip_assertion">;
  readonly " $fragmentType": "AssertionCard_assertion";
};
export type AssertionCard_assertion$key = {
  readonly " $data"?: AssertionCard_assertion$data;
  readonly " $fragmentSpreads": FragmentRefs<"AssertionCard_assertion">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AssertionCard_assertion",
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
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "imageUrl",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "awardingBody",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "issuedOn",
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
        }
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "StandingChip_assertion"
    }
  ],
  "type": "Assertion",
  "abstractKey": null
};

(node as any).hash = "a2f3ca97e2eca12ff465c2c4b89cb3f9";

export default node;
