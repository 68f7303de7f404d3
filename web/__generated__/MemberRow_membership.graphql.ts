/**
 * @generated SignedSource<<096a524785f367ab5786dfa99ab5c178>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type CommunityRole = "ActivityOwner" | "Member" | "Moderator" | "Owner";
export type JoinStatus = "Accepted" | "Banned" | "Left" | "Pending";
import type { FragmentRefs } from "relay-runtime";
export type MemberRow_membership$data = {
  readonly community: {
    readonly name: string;
  } | null | undefined;
  readonly id: string;
  readonly reason: string | null | undefined;
  readonly requestedAt: string;
  readonly role: CommunityRole;
  readonly status: JoinStatus;
  readonly user: {
    readonly institution: {
      readonly name: string;
    } | null | undefined;
    readonly name: string;
    readonly surname: string;
  } | null | undefined;
  readonly version: number;
  readonly viewerCanAccept: boolean;
  readonly viewerCanAssignRole: boolean;
  readonly viewerCanBan: boolean;
  readonly viewerCanDecline: boolean;
  readonly viewerCanRemove: boolean;
  readonly viewerCanUnban: boolean;
  readonly " $fragmentType": "MemberRow_membership";
};
export type MemberRow_membership$key = {
  readonly " $data"?: MemberRow_membership$data;
  readonly " $fragmentSpreads": FragmentRefs<"MemberRow_membership">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v1 = [
  (v0/*:: as any*/)
];
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "MemberRow_membership",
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
      "name": "version",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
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
      "kind": "ScalarField",
      "name": "reason",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "requestedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanAccept",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanDecline",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanRemove",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanBan",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanUnban",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanAssignRole",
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
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "surname",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Institution",
          "kind": "LinkedField",
          "name": "institution",
          "plural": false,
          "selections": (v1/*:: as any*/),
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Community",
      "kind": "LinkedField",
      "name": "community",
      "plural": false,
      "selections": (v1/*:: as any*/),
      "storageKey": null
    }
  ],
  "type": "Membership",
  "abstractKey": null
};
})();

(node as any).hash = "8b528f4fd6b37fd046e9cbcfea90b78b";

export default node;
