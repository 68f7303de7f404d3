/**
 * @generated SignedSource<<e2780cb75920d641a0451ec30c651a50>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type UserStatus = "Active" | "Suspended" | "Unconfirmed";
import type { FragmentRefs } from "relay-runtime";
export type UserRow_user$data = {
  readonly email: string | null | undefined;
  readonly externalInstitution: string | null | undefined;
  readonly id: string;
  readonly institution: {
    readonly name: string;
  } | null | undefined;
  readonly name: string;
  readonly status: UserStatus | null | undefined;
  readonly surname: string;
  readonly " $fragmentSpreads": FragmentRefs<"PersonAvatar_user">;
  readonly " $fragmentType": "UserRow_user";
};
export type UserRow_user$key = {
  readonly " $data"?: UserRow_user$data;
  readonly " $fragmentSpreads": FragmentRefs<"UserRow_user">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "UserRow_user",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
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
      "kind": "ScalarField",
      "name": "email",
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
      "name": "externalInstitution",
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
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "PersonAvatar_user"
    }
  ],
  "type": "User",
  "abstractKey": null
};
})();

(node as any).hash = "2f9f61eb651ab7c8c85ceb72bf6b9723";

export default node;
