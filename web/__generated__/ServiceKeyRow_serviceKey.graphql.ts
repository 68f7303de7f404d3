/**
 * @generated SignedSource<<ad37274d45ad3bdaffce22ce4ac40801>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type KeyScope = "ReadAssertions" | "ReadCatalogue" | "ReadEnrollments" | "WriteDrafts";
export type ServiceKeyStatus = "Active" | "Expired" | "Revoked";
import type { FragmentRefs } from "relay-runtime";
export type ServiceKeyRow_serviceKey$data = {
  readonly expiresAt: string | null | undefined;
  readonly id: string;
  readonly institution: {
    readonly name: string;
  } | null | undefined;
  readonly lastUsedAt: string | null | undefined;
  readonly name: string;
  readonly scopes: ReadonlyArray<KeyScope>;
  readonly status: ServiceKeyStatus;
  readonly viewerCanRevoke: boolean;
  readonly " $fragmentType": "ServiceKeyRow_serviceKey";
};
export type ServiceKeyRow_serviceKey$key = {
  readonly " $data"?: ServiceKeyRow_serviceKey$data;
  readonly " $fragmentSpreads": FragmentRefs<"ServiceKeyRow_serviceKey">;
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
  "name": "ServiceKeyRow_serviceKey",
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
      "name": "scopes",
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
      "name": "expiresAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "lastUsedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanRevoke",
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
    }
  ],
  "type": "ServiceKey",
  "abstractKey": null
};
})();

(node as any).hash = "eb2808c3e2c5fd58f35e386d97a6921c";

export default node;
