/**
 * @generated SignedSource<<4a23f0e90891ec525d9fe007c7336734>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderInlineDataFragment } from 'relay-runtime';
export type SiteRole = "AcademicCoordinator" | "ActivityCoordinator" | "Admin" | "CommunicationAdmin" | "CommunityCoordinator" | "CommunityModerator" | "GlobalAcademicCoordinator" | "GlobalOfferApprover" | "JointDegreeCoordinator" | "LocalAdmin" | "None" | "OfferApprover" | "Student";
import type { FragmentRefs } from "relay-runtime";
export type useItem_node$data = {
  readonly account: {
    readonly isErased: boolean;
    readonly viewerCanManage: boolean;
    readonly " $fragmentSpreads": FragmentRefs<"useFullName_user">;
  } | null | undefined;
  readonly assertion: {
    readonly name: string;
  } | null | undefined;
  readonly enrollment: {
    readonly activity: {
      readonly id: string;
      readonly title: string;
    } | null | undefined;
    readonly applicant: {
      readonly " $fragmentSpreads": FragmentRefs<"useFullName_user">;
    } | null | undefined;
  } | null | undefined;
  readonly grant: {
    readonly role: SiteRole;
    readonly user: {
      readonly id: string;
      readonly " $fragmentSpreads": FragmentRefs<"useFullName_user">;
    } | null | undefined;
  } | null | undefined;
  readonly group: {
    readonly name: string;
  } | null | undefined;
  readonly id: string;
  readonly institution: {
    readonly name: string;
  } | null | undefined;
  readonly membership: {
    readonly community: {
      readonly id: string;
      readonly name: string;
    } | null | undefined;
    readonly user: {
      readonly " $fragmentSpreads": FragmentRefs<"useFullName_user">;
    } | null | undefined;
  } | null | undefined;
  readonly message: {
    readonly post: {
      readonly id: string;
      readonly title: string;
    } | null | undefined;
  } | null | undefined;
  readonly name?: string;
  readonly offer: {
    readonly title: string;
  } | null | undefined;
  readonly " $fragmentType": "useItem_node";
};
export type useItem_node$key = {
  readonly " $data"?: useItem_node$data;
  readonly " $fragmentSpreads": FragmentRefs<"useItem_node">;
};

const node: ReaderInlineDataFragment = {
  "kind": "InlineDataFragment",
  "name": "useItem_node"
};

(node as any).hash = "afb46f48e10c3bdee5a3a50fcfe6b55f";

export default node;
