/**
 * @generated SignedSource<<830d6d0bb8ad0ce8d2230cf570edd7d2>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type UserStatus = "Active" | "Suspended" | "Unconfirmed";
import type { FragmentRefs } from "relay-runtime";
export type AccountPanel_user$data = {
  readonly email: string | null | undefined;
  readonly id: string;
  readonly institution: {
    readonly id: string;
    readonly name: string;
  } | null | undefined;
  readonly phone: string | null | undefined;
  readonly status: UserStatus | null | undefined;
  readonly viewerCanRecover: boolean;
  readonly viewerCanSetInstitution: boolean;
  readonly viewerCanSuspend: boolean;
  readonly " $fragmentType": "AccountPanel_user";
};
export type AccountPanel_user$key = {
  readonly " $data"?: AccountPanel_user$data;
  readonly " $fragmentSpreads": FragmentRefs<"AccountPanel_user">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AccountPanel_user",
  "selections": [
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "email",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "phone",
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
      "concreteType": "Institution",
      "kind": "LinkedField",
      "name": "institution",
      "plural": false,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "name",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanSuspend",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanRecover",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanSetInstitution",
      "storageKey": null
    }
  ],
  "type": "User",
  "abstractKey": null
};
})();

(node as any).hash = "501c010cb518567c67482915fc9479be";

export default node;
