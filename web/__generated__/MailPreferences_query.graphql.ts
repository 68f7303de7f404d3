/**
 * @generated SignedSource<<92f14fb33fac764992f135e542c8d3ec>>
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

(node as any).hash = "3c898c23a848e6b17c5ffb75ee9c6d7f";

export default node;
