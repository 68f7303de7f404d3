/**
 * @generated SignedSource<<4f240724d1efd11068ab847ede9e45b7>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ActivityLanguage = "English" | "French" | "German" | "Hungarian" | "Italian" | "Romanian" | "Spanish" | "Turkish";
export type ApplicationFlow = "AutoEnrollment" | "MutualApproval" | "OwnerApproval";
export type OfferField = "AgriculturalBiotechnology" | "AgricultureForestryAndFisheries" | "AnimalAndDairyScience" | "Arts" | "BasicMedicine" | "BiologicalSciences" | "ChemicalEngineering" | "ChemicalSciences" | "CivilEngineering" | "ClinicalMedicine" | "ComputerAndInformationSciences" | "EarthAndEnvironmentalSciences" | "EconomicsAndBusiness" | "Education" | "ElectricalElectronicAndInformationEngineering" | "EnvironmentalBiotechnology" | "EnvironmentalEngineering" | "Finance" | "Geography" | "HealthBiotechnology" | "HealthSciences" | "HistoryAndArchaeology" | "IndustrialBiotechnology" | "LanguagesAndLiterature" | "Law" | "MaterialsEngineering" | "Mathematics" | "MechanicalEngineering" | "MediaAndCommunications" | "MedicalEngineering" | "Nanotechnology" | "OtherAgriculturalSciences" | "OtherEngineering" | "OtherHumanities" | "OtherMedicalSciences" | "OtherNaturalSciences" | "OtherSocialSciences" | "PhilosophyEthicsAndReligion" | "PhysicalSciences" | "PoliticalScience" | "Psychology" | "Sociology" | "VeterinaryScience";
export type OfferType = "Activity" | "Challenge" | "Conference" | "Contest" | "Course" | "ErasmusCourse" | "FullStudyProgramme" | "Internship" | "Job" | "MOOC" | "PhDFellowship" | "Phd" | "PostDoc" | "SeasonalSchool" | "SocialEvent" | "Talk" | "Thesis" | "Workshop";
export type ParticipationMode = "Hybrid" | "InPerson" | "Remote";
export type Sdg = "AffordableAndCleanEnergy" | "CleanWaterAndSanitation" | "ClimateAction" | "DecentWorkAndEconomicGrowth" | "GenderEquality" | "GoodHealthAndWellBeing" | "IndustryInnovationAndInfrastructure" | "LifeBelowWater" | "LifeOnLand" | "NoPoverty" | "PartnershipsForTheGoals" | "PeaceJusticeAndStrongInstitutions" | "QualityEducation" | "ReducedInequality" | "ResponsibleConsumptionAndProduction" | "SustainableCitiesAndCommunities" | "ZeroHunger";
export type TargetUser = "AdministrativeStaff" | "BachelorStudent" | "External" | "MastersStudent" | "PhdFellow" | "Researcher";
import type { FragmentRefs } from "relay-runtime";
export type values_activity$data = {
  readonly additionalImage: {
    readonly fileId: string;
  } | null | undefined;
  readonly applicationFlow: ApplicationFlow;
  readonly community: {
    readonly id: string;
  } | null | undefined;
  readonly description: string | null | undefined;
  readonly ectsCredits: number | null | undefined;
  readonly endTime: string | null | undefined;
  readonly enrollmentConditions: string | null | undefined;
  readonly eqfLevel: number | null | undefined;
  readonly externalId: string | null | undefined;
  readonly institutions: ReadonlyArray<{
    readonly id: string;
  }> | null | undefined;
  readonly joinEmailBodyOverride: string | null | undefined;
  readonly keywords: ReadonlyArray<string>;
  readonly languages: ReadonlyArray<ActivityLanguage>;
  readonly learningOutcomes: string | null | undefined;
  readonly location: string | null | undefined;
  readonly maximumEnrollments: number | null | undefined;
  readonly notifyCentralCommunication: boolean;
  readonly offerEndDate: string | null | undefined;
  readonly offerFields: ReadonlyArray<OfferField>;
  readonly offerHours: number;
  readonly offerStartDate: string | null | undefined;
  readonly offerType: OfferType | null | undefined;
  readonly participationMode: ParticipationMode | null | undefined;
  readonly periodEndDate: string | null | undefined;
  readonly periodStartDate: string | null | undefined;
  readonly sdgs: ReadonlyArray<Sdg>;
  readonly shortDescription: string | null | undefined;
  readonly startTime: string | null | undefined;
  readonly targetUsers: ReadonlyArray<TargetUser>;
  readonly thumbnailImage: {
    readonly fileId: string;
  } | null | undefined;
  readonly timeZone: string;
  readonly title: string;
  readonly " $fragmentType": "values_activity";
};
export type values_activity$key = {
  readonly " $data"?: values_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"values_activity">;
};

const node: ReaderFragment = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "id",
    "storageKey": null
  }
],
v1 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "fileId",
    "storageKey": null
  }
];
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "values_activity",
  "selections": [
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
      "name": "offerType",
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
      "name": "offerFields",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "keywords",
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
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "startTime",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "endTime",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "timeZone",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "participationMode",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "location",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "languages",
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
      "name": "maximumEnrollments",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "applicationFlow",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "offerHours",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "targetUsers",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "enrollmentConditions",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "learningOutcomes",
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
      "kind": "ScalarField",
      "name": "eqfLevel",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "joinEmailBodyOverride",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "notifyCentralCommunication",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "externalId",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Community",
      "kind": "LinkedField",
      "name": "community",
      "plural": false,
      "selections": (v0/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Institution",
      "kind": "LinkedField",
      "name": "institutions",
      "plural": true,
      "selections": (v0/*:: as any*/),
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
      "name": "additionalImage",
      "plural": false,
      "selections": (v1/*:: as any*/),
      "storageKey": null
    }
  ],
  "type": "Activity",
  "abstractKey": null
};
})();

(node as any).hash = "2cd73159d6ef108b0075cdbb8b2f0d7d";

export default node;
