/**
 * @generated SignedSource<<c72dd7371599506e2b3cc930ee7db99b>>
 * @relayHash 62b6fb2f5dad3682f21e8c0e3dbca355
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID cc7773c950dd08263f1b2dbe27516848cc044207421fca6d894d6b9793a9ff33

import type { ConcreteRequest } from 'relay-runtime';
export type ApplicantStatus = "Accepted" | "Pending" | "Rejected" | "Withdrawn";
export type EnrollmentState = "Absent" | "Applied" | "Awarded" | "Declined" | "Enrolled" | "Expired" | "NotSelected" | "Offered" | "Participated" | "Rejected" | "Waiting" | "Withdrawn";
export type EnrollmentStatus = "Absent" | "Accepted" | "AssertionCreated" | "ParticipatedInActivity" | "Pending" | "Rejected" | "Withdrawn";
export type OfferField = "AgriculturalBiotechnology" | "AgricultureForestryAndFisheries" | "AnimalAndDairyScience" | "Arts" | "BasicMedicine" | "BiologicalSciences" | "ChemicalEngineering" | "ChemicalSciences" | "CivilEngineering" | "ClinicalMedicine" | "ComputerAndInformationSciences" | "EarthAndEnvironmentalSciences" | "EconomicsAndBusiness" | "Education" | "ElectricalElectronicAndInformationEngineering" | "EnvironmentalBiotechnology" | "EnvironmentalEngineering" | "Finance" | "Geography" | "HealthBiotechnology" | "HealthSciences" | "HistoryAndArchaeology" | "IndustrialBiotechnology" | "LanguagesAndLiterature" | "Law" | "MaterialsEngineering" | "Mathematics" | "MechanicalEngineering" | "MediaAndCommunications" | "MedicalEngineering" | "Nanotechnology" | "OtherAgriculturalSciences" | "OtherEngineering" | "OtherHumanities" | "OtherMedicalSciences" | "OtherNaturalSciences" | "OtherSocialSciences" | "PhilosophyEthicsAndReligion" | "PhysicalSciences" | "PoliticalScience" | "Psychology" | "Sociology" | "VeterinaryScience";
export type OfferType = "Activity" | "Challenge" | "Conference" | "Contest" | "Course" | "ErasmusCourse" | "FullStudyProgramme" | "Internship" | "Job" | "MOOC" | "PhDFellowship" | "Phd" | "PostDoc" | "SeasonalSchool" | "SocialEvent" | "Talk" | "Thesis" | "Workshop";
export type OwnerStatus = "Approved" | "Pending" | "Rejected";
export type ParticipationMode = "Hybrid" | "InPerson" | "Remote";
export type TableFormat = "Csv" | "Xlsx";
export type UiLanguage = "en" | "ro";
export type UserErrorCode = "ACCOUNT_SUSPENDED" | "ACTIVITY_CANCELLED" | "ACTIVITY_FULL" | "ADDRESS_NEEDED" | "ADDRESS_NOT_LOCAL" | "ADDRESS_UNCONFIRMED" | "ALREADY_APPLIED" | "ALREADY_INVOLVED" | "ALREADY_MEMBER" | "ALREADY_ORGANISER" | "ALREADY_REPORTED" | "AMBIGUOUS_ENCODING" | "AMBIGUOUS_NUMBER" | "AMENDMENT_PENDING" | "APPLICATIONS_CLOSED" | "ASSERTION_REVOKED" | "BADGE_EXISTS" | "BADGE_EXPIRED" | "BADGE_NOT_APPROVED" | "BANNED" | "COLOUR_UNREADABLE" | "COLUMN_MISSING" | "COLUMN_REPEATED" | "COMMUNITY_DELETED" | "COMMUNITY_HAS_ACTIVITIES" | "CREDENTIAL_TOO_COMPLEX" | "DATE_PASSED" | "DOMAIN_TAKEN" | "EMAIL_NOT_CONFIRMED" | "EMAIL_TAKEN" | "ENDS_BEFORE_START" | "EXTERNAL_ID_TAKEN" | "FEWER_PLACES_THAN_HELD" | "FILE_TOO_LARGE" | "FILE_TYPE" | "FRESH_SIGN_IN_NEEDED" | "GRADES_MISMATCH" | "IDENTITY_TAKEN" | "IMAGE_NOT_YOURS" | "IMAGE_TOO_LARGE" | "IMPORT_MATCH_AMBIGUOUS" | "IMPORT_MATCH_SUBMITTED" | "INVALID_CREDENTIALS" | "INVALID_VALUE" | "ISSUING_IN_PROGRESS" | "LAST_ADMIN" | "LAST_OWNER" | "LAST_SIGN_IN_METHOD" | "LINK_INVALID" | "METADATA_INVALID" | "NOBODY_TO_AWARD" | "NOTHING_CHANGED" | "NOT_A_BADGE" | "NOT_A_DATE" | "NOT_A_GRADE" | "NOT_A_NUMBER" | "NOT_A_TABLE" | "NOT_A_TIME" | "NOT_FOUND" | "NOT_GRADABLE" | "NOT_THE_ADDRESS" | "NO_PARTICIPANTS" | "OFFER_EXPIRED" | "PASSWORDS_DIFFER" | "PASSWORD_NEEDS_LOWERCASE" | "PASSWORD_NEEDS_NUMBER" | "PASSWORD_NEEDS_UPPERCASE" | "PASSWORD_TOO_SHORT" | "PASSWORD_UNCHANGED" | "PERSON_BANNED" | "REQUIRED" | "ROLE_EXISTS" | "ROW_LENGTH" | "ROW_REPEATED" | "SEVERAL_SHEETS" | "STILL_COORDINATOR" | "TABLE_EMPTY" | "TERMS_NOT_ACCEPTED" | "THREAD_LOCKED" | "TOO_BIG" | "TOO_EARLY_FOR_ATTENDANCE" | "TOO_LATE_TO_WITHDRAW" | "TOO_LONG" | "TOO_MANY" | "TOO_MANY_COLUMNS" | "TOO_MANY_CO_ORGANISERS" | "TOO_MANY_FORUMS" | "TOO_MANY_HIGHLIGHTS" | "TOO_MANY_IMAGES" | "TOO_MANY_MENTIONS" | "TOO_MANY_ROWS" | "TOO_SHORT" | "TOO_SMALL" | "UNCLOSED_QUOTE" | "UNKNOWN_CHOICE" | "VERSION_CONFLICT" | "WINDOW_ENDS_AFTER_PERIOD" | "WORKBOOK_TOO_LARGE" | "WRONG_PASSWORD" | "WRONG_STATE";
export type EnrollmentExportInput = {
  activityId?: string | null | undefined;
  activityNamePattern?: string | null | undefined;
  applicantStatuses?: ReadonlyArray<ApplicantStatus> | null | undefined;
  communityId?: string | null | undefined;
  communityNamePattern?: string | null | undefined;
  format: TableFormat;
  institutions?: ReadonlyArray<string> | null | undefined;
  keyword?: string | null | undefined;
  language?: UiLanguage | null | undefined;
  offerFields?: ReadonlyArray<OfferField> | null | undefined;
  offerTypes?: ReadonlyArray<OfferType> | null | undefined;
  ownerStatuses?: ReadonlyArray<OwnerStatus> | null | undefined;
  participationModes?: ReadonlyArray<ParticipationMode> | null | undefined;
  providerId?: string | null | undefined;
  states?: ReadonlyArray<EnrollmentState> | null | undefined;
  statuses?: ReadonlyArray<EnrollmentStatus> | null | undefined;
  userNamePattern?: string | null | undefined;
};
export type ApplicantTableActionsExportMutation$variables = {
  input: EnrollmentExportInput;
};
export type ApplicantTableActionsExportMutation$data = {
  readonly enrollmentExport: {
    readonly download: {
      readonly url: string;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly code: UserErrorCode;
      readonly field: string | null | undefined;
      readonly params: Record<string, string | number>;
    }>;
  } | null | undefined;
};
export type ApplicantTableActionsExportMutation = {
  response: ApplicantTableActionsExportMutation$data;
  variables: ApplicantTableActionsExportMutation$variables;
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
    "concreteType": "EnrollmentExportPayload",
    "kind": "LinkedField",
    "name": "enrollmentExport",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "Download",
        "kind": "LinkedField",
        "name": "download",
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
    "name": "ApplicantTableActionsExportMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ApplicantTableActionsExportMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "id": "cc7773c950dd08263f1b2dbe27516848cc044207421fca6d894d6b9793a9ff33",
    "metadata": {},
    "name": "ApplicantTableActionsExportMutation",
    "operationKind": "mutation",
    "text": null
  }
};
})();

(node as any).hash = "77c461b9b650051ffa78ecc92af5f99f";

export default node;
