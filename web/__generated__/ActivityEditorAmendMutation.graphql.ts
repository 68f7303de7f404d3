/**
 * @generated SignedSource<<fa71f4e67571b1935e921d0ca4ddb693>>
 * @relayHash ccac9f7d0603a151431acf54b872205b
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID b16e14f91df4070d292d081558517c76f2efa8ff08c70e3a6f3bcd140ebd1d3d

import type { ConcreteRequest } from 'relay-runtime';
export type ActivityLanguage = "English" | "French" | "German" | "Hungarian" | "Italian" | "Romanian" | "Spanish" | "Turkish";
export type ApplicationFlow = "AutoEnrollment" | "MutualApproval" | "OwnerApproval";
export type OfferField = "AgriculturalBiotechnology" | "AgricultureForestryAndFisheries" | "AnimalAndDairyScience" | "Arts" | "BasicMedicine" | "BiologicalSciences" | "ChemicalEngineering" | "ChemicalSciences" | "CivilEngineering" | "ClinicalMedicine" | "ComputerAndInformationSciences" | "EarthAndEnvironmentalSciences" | "EconomicsAndBusiness" | "Education" | "ElectricalElectronicAndInformationEngineering" | "EnvironmentalBiotechnology" | "EnvironmentalEngineering" | "Finance" | "Geography" | "HealthBiotechnology" | "HealthSciences" | "HistoryAndArchaeology" | "IndustrialBiotechnology" | "LanguagesAndLiterature" | "Law" | "MaterialsEngineering" | "Mathematics" | "MechanicalEngineering" | "MediaAndCommunications" | "MedicalEngineering" | "Nanotechnology" | "OtherAgriculturalSciences" | "OtherEngineering" | "OtherHumanities" | "OtherMedicalSciences" | "OtherNaturalSciences" | "OtherSocialSciences" | "PhilosophyEthicsAndReligion" | "PhysicalSciences" | "PoliticalScience" | "Psychology" | "Sociology" | "VeterinaryScience";
export type OfferType = "Activity" | "Challenge" | "Conference" | "Contest" | "Course" | "ErasmusCourse" | "FullStudyProgramme" | "Internship" | "Job" | "MOOC" | "PhDFellowship" | "Phd" | "PostDoc" | "SeasonalSchool" | "SocialEvent" | "Talk" | "Thesis" | "Workshop";
export type ParticipationMode = "Hybrid" | "InPerson" | "Remote";
export type Sdg = "AffordableAndCleanEnergy" | "CleanWaterAndSanitation" | "ClimateAction" | "DecentWorkAndEconomicGrowth" | "GenderEquality" | "GoodHealthAndWellBeing" | "IndustryInnovationAndInfrastructure" | "LifeBelowWater" | "LifeOnLand" | "NoPoverty" | "PartnershipsForTheGoals" | "PeaceJusticeAndStrongInstitutions" | "QualityEducation" | "ReducedInequality" | "ResponsibleConsumptionAndProduction" | "SustainableCitiesAndCommunities" | "ZeroHunger";
export type TargetUser = "AdministrativeStaff" | "BachelorStudent" | "External" | "MastersStudent" | "PhdFellow" | "Researcher";
export type UserErrorCode = "ACCOUNT_SUSPENDED" | "ACTIVITY_CANCELLED" | "ACTIVITY_FULL" | "ADDRESS_NEEDED" | "ADDRESS_NOT_LOCAL" | "ADDRESS_UNCONFIRMED" | "ALREADY_APPLIED" | "ALREADY_INVOLVED" | "ALREADY_MEMBER" | "ALREADY_ORGANISER" | "ALREADY_REPORTED" | "AMBIGUOUS_ENCODING" | "AMBIGUOUS_NUMBER" | "AMENDMENT_PENDING" | "APPLICATIONS_CLOSED" | "ASSERTION_REVOKED" | "BADGE_EXISTS" | "BADGE_EXPIRED" | "BADGE_NOT_APPROVED" | "BANNED" | "COLOUR_UNREADABLE" | "COLUMN_MISSING" | "COLUMN_REPEATED" | "COMMUNITY_DELETED" | "COMMUNITY_HAS_ACTIVITIES" | "CREDENTIAL_TOO_COMPLEX" | "DATE_PASSED" | "DOMAIN_TAKEN" | "EMAIL_NOT_CONFIRMED" | "EMAIL_TAKEN" | "ENDS_BEFORE_START" | "EXTERNAL_ID_TAKEN" | "FEWER_PLACES_THAN_HELD" | "FILE_TOO_LARGE" | "FILE_TYPE" | "FRESH_SIGN_IN_NEEDED" | "GRADES_MISMATCH" | "IDENTITY_TAKEN" | "IMAGE_NOT_YOURS" | "IMAGE_TOO_LARGE" | "IMPORT_MATCH_AMBIGUOUS" | "IMPORT_MATCH_SUBMITTED" | "INVALID_CREDENTIALS" | "INVALID_VALUE" | "ISSUING_IN_PROGRESS" | "LAST_ADMIN" | "LAST_OWNER" | "LAST_SIGN_IN_METHOD" | "LINK_INVALID" | "METADATA_INVALID" | "NOBODY_TO_AWARD" | "NOTHING_CHANGED" | "NOT_A_BADGE" | "NOT_A_DATE" | "NOT_A_GRADE" | "NOT_A_NUMBER" | "NOT_A_TABLE" | "NOT_A_TIME" | "NOT_FOUND" | "NOT_GRADABLE" | "NOT_THE_ADDRESS" | "NO_PARTICIPANTS" | "OFFER_EXPIRED" | "PASSWORDS_DIFFER" | "PASSWORD_NEEDS_LOWERCASE" | "PASSWORD_NEEDS_NUMBER" | "PASSWORD_NEEDS_UPPERCASE" | "PASSWORD_TOO_SHORT" | "PASSWORD_UNCHANGED" | "PERSON_BANNED" | "REQUIRED" | "ROLE_EXISTS" | "ROW_LENGTH" | "ROW_REPEATED" | "SEVERAL_SHEETS" | "STILL_COORDINATOR" | "TABLE_EMPTY" | "TERMS_NOT_ACCEPTED" | "THREAD_LOCKED" | "TOO_BIG" | "TOO_EARLY_FOR_ATTENDANCE" | "TOO_LATE_TO_WITHDRAW" | "TOO_LONG" | "TOO_MANY" | "TOO_MANY_COLUMNS" | "TOO_MANY_CO_ORGANISERS" | "TOO_MANY_FORUMS" | "TOO_MANY_HIGHLIGHTS" | "TOO_MANY_IMAGES" | "TOO_MANY_MENTIONS" | "TOO_MANY_ROWS" | "TOO_SHORT" | "TOO_SMALL" | "UNCLOSED_QUOTE" | "UNKNOWN_CHOICE" | "VERSION_CONFLICT" | "WINDOW_ENDS_AFTER_PERIOD" | "WORKBOOK_TOO_LARGE" | "WRONG_PASSWORD" | "WRONG_STATE";
export type ActivityAmendInput = {
  additionalImageId?: string | null | undefined;
  applicationFlow?: ApplicationFlow | null | undefined;
  description?: string | null | undefined;
  ectsCredits?: number | null | undefined;
  endTime?: string | null | undefined;
  enrollmentConditions?: string | null | undefined;
  eqfLevel?: number | null | undefined;
  expectedVersion: number;
  id: string;
  joinEmailBodyOverride?: string | null | undefined;
  keywords?: ReadonlyArray<string> | null | undefined;
  languages?: ReadonlyArray<ActivityLanguage> | null | undefined;
  learningOutcomes?: string | null | undefined;
  location?: string | null | undefined;
  maximumEnrollments?: number | null | undefined;
  notifyCentralCommunication?: boolean | null | undefined;
  offerEndDate?: string | null | undefined;
  offerFields?: ReadonlyArray<OfferField> | null | undefined;
  offerHours?: number | null | undefined;
  offerStartDate?: string | null | undefined;
  offerType?: OfferType | null | undefined;
  participationMode?: ParticipationMode | null | undefined;
  periodEndDate?: string | null | undefined;
  periodStartDate?: string | null | undefined;
  sdgs?: ReadonlyArray<Sdg> | null | undefined;
  shortDescription?: string | null | undefined;
  startTime?: string | null | undefined;
  targetUsers?: ReadonlyArray<TargetUser> | null | undefined;
  thumbnailImageId?: string | null | undefined;
  timeZone?: string | null | undefined;
  title?: string | null | undefined;
};
export type ActivityEditorAmendMutation$variables = {
  input: ActivityAmendInput;
};
export type ActivityEditorAmendMutation$data = {
  readonly activityAmend: {
    readonly userErrors: ReadonlyArray<{
      readonly code: UserErrorCode;
      readonly field: string | null | undefined;
      readonly params: Record<string, string | number>;
    }>;
  } | null | undefined;
};
export type ActivityEditorAmendMutation = {
  response: ActivityEditorAmendMutation$data;
  variables: ActivityEditorAmendMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "ActivityAmendPayload",
    "kind": "LinkedField",
    "name": "activityAmend",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "code",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "field",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "params",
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
    "name": "ActivityEditorAmendMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ActivityEditorAmendMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "id": "b16e14f91df4070d292d081558517c76f2efa8ff08c70e3a6f3bcd140ebd1d3d",
    "metadata": {},
    "name": "ActivityEditorAmendMutation",
    "operationKind": "mutation",
    "text": null
  }
};
})();

(node as any).hash = "8232bdadf79d7940bbe0afd01e2c1408";

export default node;
