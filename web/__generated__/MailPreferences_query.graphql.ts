/**
 * @generated SignedSource<<d453686c8a17e9eab3530633c20f9188>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type MailDelivery = "Digest" | "Immediate" | "None";
export type MailTopic = "ActivityAmended" | "ActivityApproved" | "ActivityCancelled" | "ActivityFlagged" | "ActivityHandedOver" | "ActivityRejected" | "ActivityReviewOverdue" | "ActivityStarting" | "ActivitySubmitted" | "AmendmentRejected" | "AmendmentSubmitted" | "AnnouncementSent" | "ApplicationAccepted" | "ApplicationReceived" | "ApplicationRejected" | "ApplicationWaitlisted" | "ApplicationWithdrawn" | "AssertionIssued" | "AssertionRevoked" | "BadgeAmended" | "BadgeApproved" | "BadgeRejected" | "BadgeReviewOverdue" | "BadgeSubmitted" | "BadgesIssued" | "BanLifted" | "CoOrganiserAdded" | "CommentPosted" | "CommunityApproved" | "CommunityHandedOver" | "CommunityRejected" | "CommunityRoleChanged" | "CommunitySubmitted" | "ContactReceived" | "JoinAccepted" | "JoinDeclined" | "JoinRequested" | "KeepYourAccount" | "MemberRemoved" | "Mentioned" | "MessageHidden" | "MessageReported" | "Newsletter" | "OfferDeclined" | "OfferExpired" | "OfferExpiring" | "PlaceOffered" | "PostPublished" | "RoleDeclined" | "RoleGranted" | "RoleRemoved" | "RoleRequested";
import type { FragmentRefs } from "relay-runtime";
export type MailPreferences_query$data = {
  readonly mailPreferences: ReadonlyArray<{
    readonly delivery: MailDelivery;
    readonly example: {
      readonly en: string;
      readonly ro: string;
    };
    readonly topic: MailTopic;
  }>;
  readonly " $fragmentType": "MailPreferences_query";
};
export type MailPreferences_query$key = {
  readonly " $data"?: MailPreferences_query$data;
  readonly " $fragmentSpreads": FragmentRefs<"MailPreferences_query">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "MailPreferences_query",
  "selections": [
    {
      "kind": "RequiredField",
      "field": {
        "alias": null,
        "args": null,
        "concreteType": "MailPreference",
        "kind": "LinkedField",
        "name": "mailPreferences",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "topic",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "delivery",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "concreteType": "TranslatedText",
            "kind": "LinkedField",
            "name": "example",
            "plural": false,
            "selections": [
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "en",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "ro",
                "storageKey": null
              }
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      "action": "THROW"
    }
  ],
  "type": "Query",
  "abstractKey": null
};

(node as any).hash = "20c7c34b332ce08072196fce2060c36e";

export default node;
