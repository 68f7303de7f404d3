/**
 * @generated SignedSource<<c5ec88bde8ce664cac37c5de09dcedf6>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type SiteRole = "AcademicCoordinator" | "ActivityCoordinator" | "Admin" | "CommunicationAdmin" | "CommunityCoordinator" | "CommunityModerator" | "GlobalAcademicCoordinator" | "GlobalOfferApprover" | "JointDegreeCoordinator" | "LocalAdmin" | "None" | "OfferApprover" | "Student";
import type { FragmentRefs } from "relay-runtime";
export type RolesPanel_user$data = {
  readonly id: string;
  readonly userRoles: ReadonlyArray<{
    readonly role: SiteRole;
    readonly " $fragmentSpreads": FragmentRefs<"RoleActions_role">;
  }> | null | undefined;
  readonly viewerCanGrantRoles: boolean;
  readonly " $fragmentType": "RolesPanel_user";
};
export type RolesPanel_user$key = {
  readonly " $data"?: RolesPanel_user$data;
  readonly " $fragmentSpreads": FragmentRefs<"RolesPanel_user">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RolesPanel_user",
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
      "name": "viewerCanGrantRoles",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "UserRole",
      "kind": "LinkedField",
      "name": "userRoles",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "role",
          "storageKey": null
        },
        {
          "args": null,
          "kind": "FragmentSpread",
          "name": "RoleActions_role"
        }
      ],
      "storageKey": null
    }
  ],
  "type": "User",
  "abstractKey": null
};

(node as any).hash = "d41dfa0546eac6751a0a159521eb7936";

export default node;
