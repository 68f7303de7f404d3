/**
 * @generated SignedSource<<fb7c487e219f643f90857d3a9c2f05b4>>
 * @relayHash e921fc5870a5c5170cb78f385d6515a1
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 8462169bdb40b92d57baa8d145ab999a2d2dad005103c45c1b88bdbb8ff82b68

import type { ConcreteRequest } from 'relay-runtime';
export type UserErrorCode = "ACCOUNT_SUSPENDED" | "ACTIVITY_CANCELLED" | "ACTIVITY_FULL" | "ADDRESS_NEEDED" | "ADDRESS_NOT_LOCAL" | "ADDRESS_UNCONFIRMED" | "ALREADY_APPLIED" | "ALREADY_INVOLVED" | "ALREADY_MEMBER" | "ALREADY_ORGANISER" | "ALREADY_REPORTED" | "AMBIGUOUS_ENCODING" | "AMBIGUOUS_NUMBER" | "AMENDMENT_PENDING" | "APPLICATIONS_CLOSED" | "ASSERTION_REVOKED" | "BADGE_EXISTS" | "BADGE_EXPIRED" | "BADGE_NOT_APPROVED" | "BANNED" | "COLOUR_UNREADABLE" | "COLUMN_MISSING" | "COLUMN_REPEATED" | "COMMUNITY_DELETED" | "COMMUNITY_HAS_ACTIVITIES" | "CREDENTIAL_TOO_COMPLEX" | "DATE_PASSED" | "DOMAIN_TAKEN" | "EMAIL_NOT_CONFIRMED" | "EMAIL_TAKEN" | "ENDS_BEFORE_START" | "EXTERNAL_ID_TAKEN" | "FEWER_PLACES_THAN_HELD" | "FILE_TOO_LARGE" | "FILE_TYPE" | "FRESH_SIGN_IN_NEEDED" | "GRADES_MISMATCH" | "IDENTITY_TAKEN" | "IMAGE_NOT_YOURS" | "IMAGE_TOO_LARGE" | "IMPORT_MATCH_AMBIGUOUS" | "IMPORT_MATCH_SUBMITTED" | "INVALID_CREDENTIALS" | "INVALID_VALUE" | "ISSUING_IN_PROGRESS" | "LAST_ADMIN" | "LAST_OWNER" | "LAST_SIGN_IN_METHOD" | "LINK_INVALID" | "METADATA_INVALID" | "NOBODY_TO_AWARD" | "NOTHING_CHANGED" | "NOT_A_BADGE" | "NOT_A_DATE" | "NOT_A_GRADE" | "NOT_A_NUMBER" | "NOT_A_TABLE" | "NOT_A_TIME" | "NOT_FOUND" | "NOT_GRADABLE" | "NOT_THE_ADDRESS" | "NO_PARTICIPANTS" | "OFFER_EXPIRED" | "PASSWORDS_DIFFER" | "PASSWORD_NEEDS_LOWERCASE" | "PASSWORD_NEEDS_NUMBER" | "PASSWORD_NEEDS_UPPERCASE" | "PASSWORD_TOO_SHORT" | "PASSWORD_UNCHANGED" | "PERSON_BANNED" | "REQUIRED" | "ROLE_EXISTS" | "ROW_LENGTH" | "ROW_REPEATED" | "SEVERAL_SHEETS" | "STILL_COORDINATOR" | "TABLE_EMPTY" | "TERMS_NOT_ACCEPTED" | "THREAD_LOCKED" | "TOO_BIG" | "TOO_EARLY_FOR_ATTENDANCE" | "TOO_LATE_TO_WITHDRAW" | "TOO_LONG" | "TOO_MANY" | "TOO_MANY_COLUMNS" | "TOO_MANY_CO_ORGANISERS" | "TOO_MANY_FORUMS" | "TOO_MANY_HIGHLIGHTS" | "TOO_MANY_IMAGES" | "TOO_MANY_MENTIONS" | "TOO_MANY_ROWS" | "TOO_SHORT" | "TOO_SMALL" | "UNCLOSED_QUOTE" | "UNKNOWN_CHOICE" | "VERSION_CONFLICT" | "WINDOW_ENDS_AFTER_PERIOD" | "WORKBOOK_TOO_LARGE" | "WRONG_PASSWORD" | "WRONG_STATE";
export type EnrollmentApplyInput = {
  acceptedTerms: boolean;
  activityId: string;
  fileId?: string | null | undefined;
  notes?: string | null | undefined;
  reason: string;
};
export type ApplyDialogMutation$variables = {
  input: EnrollmentApplyInput;
};
export type ApplyDialogMutation$data = {
  readonly enrollmentApply: {
    readonly userErrors: ReadonlyArray<{
      readonly code: UserErrorCode;
      readonly field: string | null | undefined;
      readonly params: Record<string, string | number>;
    }>;
  } | null | undefined;
};
export type ApplyDialogMutation = {
  response: ApplyDialogMutation$data;
  variables: ApplyDialogMutation$variables;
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
    "concreteType": "EnrollmentApplyPayload",
    "kind": "LinkedField",
    "name": "enrollmentApply",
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
    "name": "ApplyDialogMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ApplyDialogMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "id": "8462169bdb40b92d57baa8d145ab999a2d2dad005103c45c1b88bdbb8ff82b68",
    "metadata": {},
    "name": "ApplyDialogMutation",
    "operationKind": "mutation",
    "text": null
  }
};
})();

(node as any).hash = "e3db5d687c2d1fc5d6cad0be0095122c";

export default node;
