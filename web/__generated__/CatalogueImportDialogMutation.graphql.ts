/**
 * @generated SignedSource<<c15cb393dc5b4d28f5de36bc50c2afa9>>
 * @relayHash 9b32a0c30c6163c7311c32e0e8818d02
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 5e64774c7418ec1ba29fd01b946967359c330acc0ed14bfb0bbf984b0197cfbb

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type CodePage = "Windows1250" | "Windows1252" | "Windows1254";
export type UserErrorCode = "ACCOUNT_SUSPENDED" | "ACTIVITY_CANCELLED" | "ACTIVITY_FULL" | "ADDRESS_NEEDED" | "ADDRESS_NOT_LOCAL" | "ADDRESS_UNCONFIRMED" | "ALREADY_APPLIED" | "ALREADY_INVOLVED" | "ALREADY_MEMBER" | "ALREADY_ORGANISER" | "ALREADY_REPORTED" | "AMBIGUOUS_ENCODING" | "AMBIGUOUS_NUMBER" | "AMENDMENT_PENDING" | "APPLICATIONS_CLOSED" | "ASSERTION_REVOKED" | "BADGE_EXISTS" | "BADGE_EXPIRED" | "BADGE_NOT_APPROVED" | "BANNED" | "COLOUR_UNREADABLE" | "COLUMN_MISSING" | "COLUMN_REPEATED" | "COMMUNITY_DELETED" | "COMMUNITY_HAS_ACTIVITIES" | "CREDENTIAL_TOO_COMPLEX" | "DATE_PASSED" | "DOMAIN_TAKEN" | "EMAIL_NOT_CONFIRMED" | "EMAIL_TAKEN" | "ENDS_BEFORE_START" | "EXTERNAL_ID_TAKEN" | "FEWER_PLACES_THAN_HELD" | "FILE_TOO_LARGE" | "FILE_TYPE" | "FRESH_SIGN_IN_NEEDED" | "GRADES_MISMATCH" | "IDENTITY_TAKEN" | "IMAGE_NOT_YOURS" | "IMAGE_TOO_LARGE" | "IMPORT_MATCH_AMBIGUOUS" | "IMPORT_MATCH_SUBMITTED" | "INVALID_CREDENTIALS" | "INVALID_VALUE" | "ISSUING_IN_PROGRESS" | "LAST_ADMIN" | "LAST_OWNER" | "LAST_SIGN_IN_METHOD" | "LINK_INVALID" | "METADATA_INVALID" | "NOBODY_TO_AWARD" | "NOTHING_CHANGED" | "NOT_A_BADGE" | "NOT_A_DATE" | "NOT_A_GRADE" | "NOT_A_NUMBER" | "NOT_A_TABLE" | "NOT_A_TIME" | "NOT_FOUND" | "NOT_GRADABLE" | "NOT_THE_ADDRESS" | "NO_PARTICIPANTS" | "OFFER_EXPIRED" | "PASSWORDS_DIFFER" | "PASSWORD_NEEDS_LOWERCASE" | "PASSWORD_NEEDS_NUMBER" | "PASSWORD_NEEDS_UPPERCASE" | "PASSWORD_TOO_SHORT" | "PASSWORD_UNCHANGED" | "PERSON_BANNED" | "REQUIRED" | "ROLE_EXISTS" | "ROW_LENGTH" | "ROW_REPEATED" | "SEVERAL_SHEETS" | "STILL_COORDINATOR" | "TABLE_EMPTY" | "TERMS_NOT_ACCEPTED" | "THREAD_LOCKED" | "TOO_BIG" | "TOO_EARLY_FOR_ATTENDANCE" | "TOO_LATE_TO_WITHDRAW" | "TOO_LONG" | "TOO_MANY" | "TOO_MANY_COLUMNS" | "TOO_MANY_CO_ORGANISERS" | "TOO_MANY_FORUMS" | "TOO_MANY_HIGHLIGHTS" | "TOO_MANY_IMAGES" | "TOO_MANY_MENTIONS" | "TOO_MANY_ROWS" | "TOO_SHORT" | "TOO_SMALL" | "UNCLOSED_QUOTE" | "UNKNOWN_CHOICE" | "VERSION_CONFLICT" | "WINDOW_ENDS_AFTER_PERIOD" | "WORKBOOK_TOO_LARGE" | "WRONG_PASSWORD" | "WRONG_STATE";
export type ActivityImportInput = {
  checkOnly?: boolean | null | undefined;
  codePage?: CodePage | null | undefined;
  communityId: string;
  fileId: string;
  providerId?: string | null | undefined;
};
export type CatalogueImportDialogMutation$variables = {
  input: ActivityImportInput;
};
export type CatalogueImportDialogMutation$data = {
  readonly activityImport: {
    readonly report: {
      readonly codePage: CodePage | null | undefined;
      readonly isApplied: boolean;
      readonly problemCount: number;
      readonly " $fragmentSpreads": FragmentRefs<"ImportReport_report">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly code: UserErrorCode;
      readonly field: string | null | undefined;
      readonly params: Record<string, string | number>;
    }>;
  } | null | undefined;
};
export type CatalogueImportDialogMutation = {
  response: CatalogueImportDialogMutation$data;
  variables: CatalogueImportDialogMutation$variables;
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
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isApplied",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "problemCount",
  "storageKey": null
},
v4 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "codePage",
  "storageKey": null
},
v5 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "code",
  "storageKey": null
},
v6 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "field",
  "storageKey": null
},
v7 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "params",
  "storageKey": null
},
v8 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    (v5/*:: as any*/),
    (v6/*:: as any*/),
    (v7/*:: as any*/)
  ],
  "storageKey": null
},
v9 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "row",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "CatalogueImportDialogMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ActivityImportPayload",
        "kind": "LinkedField",
        "name": "activityImport",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "ImportReport",
            "kind": "LinkedField",
            "name": "report",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
              (v4/*:: as any*/),
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "ImportReport_report"
              }
            ],
            "storageKey": null
          },
          (v8/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "CatalogueImportDialogMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "ActivityImportPayload",
        "kind": "LinkedField",
        "name": "activityImport",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "ImportReport",
            "kind": "LinkedField",
            "name": "report",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              (v3/*:: as any*/),
              (v4/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "created",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "updated",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "unchanged",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "ignoredColumns",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "ImportedRow",
                "kind": "LinkedField",
                "name": "rows",
                "plural": true,
                "selections": [
                  (v9/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "summary",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "outcome",
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "concreteType": "RowProblem",
                "kind": "LinkedField",
                "name": "problems",
                "plural": true,
                "selections": [
                  (v9/*:: as any*/),
                  (v6/*:: as any*/),
                  (v5/*:: as any*/),
                  (v7/*:: as any*/)
                ],
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v8/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "id": "5e64774c7418ec1ba29fd01b946967359c330acc0ed14bfb0bbf984b0197cfbb",
    "metadata": {},
    "name": "CatalogueImportDialogMutation",
    "operationKind": "mutation",
    "text": null
  }
};
})();

(node as any).hash = "732e48a5f0fc0d54682bc993af48a5ce";

export default node;
