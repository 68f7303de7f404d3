/**
 * @generated SignedSource<<3a7d2f4a22e575c7ae2063cda531d6b4>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type SiteRole = "AcademicCoordinator" | "ActivityCoordinator" | "Admin" | "CommunicationAdmin" | "CommunityCoordinator" | "CommunityModerator" | "GlobalAcademicCoordinator" | "GlobalOfferApprover" | "JointDegreeCoordinator" | "LocalAdmin" | "None" | "OfferApprover" | "Student";
import type { FragmentRefs } from "relay-runtime";
export type RoleActions_role$data = {
  readonly isValidated: boolean;
  readonly role: SiteRole;
  readonly userId: string;
  readonly viewerCanApprove: boolean;
  readonly viewerCanDelete: boolean;
  readonly " $fragmentType": "RoleActions_role";
};
export type RoleActions_role$key = {
  readonly " $data"?: RoleActions_role$data;
  readonly " $fragmentSpreads": FragmentRefs<"RoleActions_role">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "RoleActions_role",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "userId",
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
      "name": "isValidated",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanApprove",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanDelete",
      "storageKey": null
    }
  ],
  "type": "UserRole",
  "abstractKey": null
};

(node as any).hash = "0f1f438ad5d0f2c8cf38e50f82d57b06";

export default node;
