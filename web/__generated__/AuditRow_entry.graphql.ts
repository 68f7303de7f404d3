/**
 * @generated SignedSource<<51140d2943326685a64b7b43168816b0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AuditAction = "accepted" | "addressChanged" | "addressConfirmed" | "addressReplaced" | "amended" | "amendmentProposed" | "amendmentRejected" | "amendmentWithdrawn" | "annotated" | "applied" | "approved" | "attendanceMarked" | "awardRevoked" | "awarded" | "banned" | "calendarFeedChanged" | "cancelled" | "closed" | "coOrganiserAdded" | "coOrganiserRemoved" | "confirmed" | "created" | "dataDownloaded" | "declined" | "deleted" | "dismissed" | "ended" | "erased" | "escalated" | "expired" | "fileExpired" | "flagged" | "graded" | "granted" | "handedOver" | "hidden" | "highlighted" | "identityLinked" | "identityUnlinked" | "institutionSet" | "institutionsChanged" | "invited" | "issued" | "issuingFinished" | "issuingStarted" | "joined" | "keyRotated" | "left" | "liked" | "locked" | "marked" | "mentioned" | "pageUpdated" | "passwordChanged" | "passwordReset" | "pinned" | "promoted" | "prompted" | "providerRemoved" | "providerSet" | "registered" | "reinstated" | "rejected" | "reminded" | "removed" | "reordered" | "requested" | "revoked" | "roleChanged" | "roleRemoved" | "saved" | "sent" | "shown" | "started" | "submitted" | "suspended" | "temporaryPasswordSet" | "unbanned" | "unhighlighted" | "unliked" | "unlocked" | "unpinned" | "updated" | "upheld" | "uploaded" | "waitlisted" | "withdrawn";
export type AuditKind = "activity" | "announcement" | "article" | "assertion" | "badge" | "community" | "contact" | "enrollment" | "faq" | "file" | "forum" | "institution" | "issuer" | "membership" | "message" | "newsletter" | "report" | "role" | "serviceKey" | "session" | "site" | "user";
import type { FragmentRefs } from "relay-runtime";
export type AuditRow_entry$data = {
  readonly action: AuditAction;
  readonly actor: {
    readonly id: string;
    readonly " $fragmentSpreads": FragmentRefs<"useActorName_node">;
  } | null | undefined;
  readonly item: {
    readonly " $fragmentSpreads": FragmentRefs<"useItem_node">;
  } | null | undefined;
  readonly itemId: string;
  readonly kind: AuditKind;
  readonly occurredAt: string;
  readonly " $fragmentType": "AuditRow_entry";
};
export type AuditRow_entry$key = {
  readonly " $data"?: AuditRow_entry$data;
  readonly " $fragmentSpreads": FragmentRefs<"AuditRow_entry">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "isErased",
  "storageKey": null
},
v3 = {
  "kind": "InlineDataFragmentSpread",
  "name": "useFullName_user",
  "selections": [
    (v1/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "surname",
      "storageKey": null
    },
    (v2/*:: as any*/)
  ],
  "args": null,
  "argumentDefinitions": ([]/*:: as any*/)
},
v4 = [
  (v3/*:: as any*/)
],
v5 = [
  (v1/*:: as any*/)
],
v6 = {
  "kind": "InlineFragment",
  "selections": (v5/*:: as any*/),
  "type": "ServiceKey",
  "abstractKey": null
},
v7 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "title",
  "storageKey": null
},
v8 = [
  (v0/*:: as any*/),
  (v7/*:: as any*/)
];
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AuditRow_entry",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "kind",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "action",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "itemId",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "occurredAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": null,
      "kind": "LinkedField",
      "name": "actor",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "kind": "InlineDataFragmentSpread",
          "name": "useActorName_node",
          "selections": [
            {
              "fragment": {
                "kind": "InlineFragment",
                "selections": (v4/*:: as any*/),
                "type": "User",
                "abstractKey": null
              },
              "kind": "AliasedInlineFragmentSpread",
              "name": "user"
            },
            (v6/*:: as any*/)
          ],
          "args": null,
          "argumentDefinitions": []
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": null,
      "kind": "LinkedField",
      "name": "item",
      "plural": false,
      "selections": [
        {
          "kind": "InlineDataFragmentSpread",
          "name": "useItem_node",
          "selections": [
            (v0/*:: as any*/),
            {
              "fragment": {
                "kind": "InlineFragment",
                "selections": [
                  (v2/*:: as any*/),
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "viewerCanManage",
                    "storageKey": null
                  },
                  (v3/*:: as any*/)
                ],
                "type": "User",
                "abstractKey": null
              },
              "kind": "AliasedInlineFragmentSpread",
              "name": "account"
            },
            {
              "fragment": {
                "kind": "InlineFragment",
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "kind": "ScalarField",
                    "name": "role",
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "User",
                    "kind": "LinkedField",
                    "name": "user",
                    "plural": false,
                    "selections": [
                      (v0/*:: as any*/),
                      (v3/*:: as any*/)
                    ],
                    "storageKey": null
                  }
                ],
                "type": "UserRole",
                "abstractKey": null
              },
              "kind": "AliasedInlineFragmentSpread",
              "name": "grant"
            },
            {
              "fragment": {
                "kind": "InlineFragment",
                "selections": [
                  (v7/*:: as any*/)
                ],
                "type": "Activity",
                "abstractKey": null
              },
              "kind": "AliasedInlineFragmentSpread",
              "name": "offer"
            },
            {
              "fragment": {
                "kind": "InlineFragment",
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "User",
                    "kind": "LinkedField",
                    "name": "applicant",
                    "plural": false,
                    "selections": (v4/*:: as any*/),
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Activity",
                    "kind": "LinkedField",
                    "name": "activity",
                    "plural": false,
                    "selections": (v8/*:: as any*/),
                    "storageKey": null
                  }
                ],
                "type": "Enrollment",
                "abstractKey": null
              },
              "kind": "AliasedInlineFragmentSpread",
              "name": "enrollment"
            },
            {
              "fragment": {
                "kind": "InlineFragment",
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "User",
                    "kind": "LinkedField",
                    "name": "user",
                    "plural": false,
                    "selections": (v4/*:: as any*/),
                    "storageKey": null
                  },
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Community",
                    "kind": "LinkedField",
                    "name": "community",
                    "plural": false,
                    "selections": [
                      (v0/*:: as any*/),
                      (v1/*:: as any*/)
                    ],
                    "storageKey": null
                  }
                ],
                "type": "Membership",
                "abstractKey": null
              },
              "kind": "AliasedInlineFragmentSpread",
              "name": "membership"
            },
            {
              "fragment": {
                "kind": "InlineFragment",
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Post",
                    "kind": "LinkedField",
                    "name": "post",
                    "plural": false,
                    "selections": (v8/*:: as any*/),
                    "storageKey": null
                  }
                ],
                "type": "Message",
                "abstractKey": "__isMessage"
              },
              "kind": "AliasedInlineFragmentSpread",
              "name": "message"
            },
            {
              "fragment": {
                "kind": "InlineFragment",
                "selections": (v5/*:: as any*/),
                "type": "Community",
                "abstractKey": null
              },
              "kind": "AliasedInlineFragmentSpread",
              "name": "group"
            },
            {
              "fragment": {
                "kind": "InlineFragment",
                "selections": (v5/*:: as any*/),
                "type": "Institution",
                "abstractKey": null
              },
              "kind": "AliasedInlineFragmentSpread",
              "name": "institution"
            },
            {
              "fragment": {
                "kind": "InlineFragment",
                "selections": (v5/*:: as any*/),
                "type": "Assertion",
                "abstractKey": null
              },
              "kind": "AliasedInlineFragmentSpread",
              "name": "assertion"
            },
            {
              "kind": "InlineFragment",
              "selections": (v5/*:: as any*/),
              "type": "Badge",
              "abstractKey": null
            },
            {
              "kind": "InlineFragment",
              "selections": (v5/*:: as any*/),
              "type": "Forum",
              "abstractKey": null
            },
            (v6/*:: as any*/)
          ],
          "args": null,
          "argumentDefinitions": []
        }
      ],
      "storageKey": null
    }
  ],
  "type": "AuditEntry",
  "abstractKey": null
};
})();

(node as any).hash = "304e331a528e328e41082ba88e0cd4d7";

export default node;
