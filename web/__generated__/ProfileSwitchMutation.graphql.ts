/**
 * @generated SignedSource<<5ac5458bd9cc59d482330e3c7fcc0473>>
 * @relayHash 2573afcf5dd67fd1d08ab395ddb8cd11
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID acabeed7ef0fadfac8f506b08b4e85778addea10929efe6ab3b03b8aa222cfd1

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type UserErrorCode = "ACCOUNT_SUSPENDED" | "ACTIVITY_CANCELLED" | "ACTIVITY_FULL" | "ADDRESS_NEEDED" | "ADDRESS_NOT_LOCAL" | "ADDRESS_UNCONFIRMED" | "ALREADY_APPLIED" | "ALREADY_INVOLVED" | "ALREADY_MEMBER" | "ALREADY_ORGANISER" | "ALREADY_REPORTED" | "AMBIGUOUS_ENCODING" | "AMBIGUOUS_NUMBER" | "AMENDMENT_PENDING" | "APPLICATIONS_CLOSED" | "ASSERTION_REVOKED" | "BADGE_EXISTS" | "BADGE_EXPIRED" | "BADGE_NOT_APPROVED" | "BANNED" | "COLOUR_UNREADABLE" | "COLUMN_MISSING" | "COLUMN_REPEATED" | "COMMUNITY_DELETED" | "COMMUNITY_HAS_ACTIVITIES" | "CREDENTIAL_TOO_COMPLEX" | "DATE_PASSED" | "DOMAIN_TAKEN" | "EMAIL_NOT_CONFIRMED" | "EMAIL_TAKEN" | "ENDS_BEFORE_START" | "EXTERNAL_ID_TAKEN" | "FEWER_PLACES_THAN_HELD" | "FILE_TOO_LARGE" | "FILE_TYPE" | "FRESH_SIGN_IN_NEEDED" | "GRADES_MISMATCH" | "IDENTITY_TAKEN" | "IMAGE_NOT_YOURS" | "IMAGE_TOO_LARGE" | "IMPORT_MATCH_AMBIGUOUS" | "IMPORT_MATCH_SUBMITTED" | "INVALID_CREDENTIALS" | "INVALID_VALUE" | "ISSUING_IN_PROGRESS" | "LAST_ADMIN" | "LAST_OWNER" | "LAST_SIGN_IN_METHOD" | "LINK_INVALID" | "METADATA_INVALID" | "NOBODY_TO_AWARD" | "NOTHING_CHANGED" | "NOT_A_BADGE" | "NOT_A_DATE" | "NOT_A_GRADE" | "NOT_A_NUMBER" | "NOT_A_TABLE" | "NOT_A_TIME" | "NOT_FOUND" | "NOT_GRADABLE" | "NOT_THE_ADDRESS" | "NO_PARTICIPANTS" | "OFFER_EXPIRED" | "PASSWORDS_DIFFER" | "PASSWORD_NEEDS_LOWERCASE" | "PASSWORD_NEEDS_NUMBER" | "PASSWORD_NEEDS_UPPERCASE" | "PASSWORD_TOO_SHORT" | "PASSWORD_UNCHANGED" | "PERSON_BANNED" | "REQUIRED" | "ROLE_EXISTS" | "ROW_LENGTH" | "ROW_REPEATED" | "SEVERAL_SHEETS" | "STILL_COORDINATOR" | "TABLE_EMPTY" | "TERMS_NOT_ACCEPTED" | "THREAD_LOCKED" | "TOO_BIG" | "TOO_EARLY_FOR_ATTENDANCE" | "TOO_LATE_TO_WITHDRAW" | "TOO_LONG" | "TOO_MANY" | "TOO_MANY_COLUMNS" | "TOO_MANY_CO_ORGANISERS" | "TOO_MANY_FORUMS" | "TOO_MANY_HIGHLIGHTS" | "TOO_MANY_IMAGES" | "TOO_MANY_MENTIONS" | "TOO_MANY_ROWS" | "TOO_SHORT" | "TOO_SMALL" | "UNCLOSED_QUOTE" | "UNKNOWN_CHOICE" | "VERSION_CONFLICT" | "WINDOW_ENDS_AFTER_PERIOD" | "WORKBOOK_TOO_LARGE" | "WRONG_PASSWORD" | "WRONG_STATE";
export type AssertionSetOnProfileInput = {
  id: string;
  isOnProfile: boolean;
};
export type ProfileSwitchMutation$variables = {
  input: AssertionSetOnProfileInput;
};
export type ProfileSwitchMutation$data = {
  readonly assertionSetOnProfile: {
    readonly assertion: {
      readonly " $fragmentSpreads": FragmentRefs<"ProfileSwitch_assertion">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly code: UserErrorCode;
      readonly field: string | null | undefined;
      readonly params: Record<string, string | number>;
    }>;
  } | null | undefined;
};
export type ProfileSwitchMutation = {
  response: ProfileSwitchMutation$data;
  variables: ProfileSwitchMutation$variables;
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
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "ProfileSwitchMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "AssertionSetOnProfilePayload",
        "kind": "LinkedField",
        "name": "assertionSetOnProfile",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Assertion",
            "kind": "LinkedField",
            "name": "assertion",
            "plural": false,
            "selections": [
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "ProfileSwitch_assertion"
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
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
    "name": "ProfileSwitchMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "AssertionSetOnProfilePayload",
        "kind": "LinkedField",
        "name": "assertionSetOnProfile",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Assertion",
            "kind": "LinkedField",
            "name": "assertion",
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
                "name": "name",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "isOnProfile",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "viewerCanShare",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "id": "acabeed7ef0fadfac8f506b08b4e85778addea10929efe6ab3b03b8aa222cfd1",
    "metadata": {},
    "name": "ProfileSwitchMutation",
    "operationKind": "mutation",
    "text": null
  }
};
})();

(node as any).hash = "40672c1411db2e09fd51dc25c7f3fc2b";

export default node;
