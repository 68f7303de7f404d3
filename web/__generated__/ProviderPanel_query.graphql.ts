/**
 * @generated SignedSource<<73ce3ee2c186129c0f6a6bf9a8153a4d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ProviderPanel_query$data = {
  readonly identityProvider: {
    readonly entityId: string;
    readonly hasRefreshFailed: boolean;
    readonly metadataUrl: string | null | undefined;
    readonly refreshedAt: string;
    readonly scopes: ReadonlyArray<string>;
    readonly signingCertificate: string | null | undefined;
    readonly validUntil: string | null | undefined;
  } | null | undefined;
  readonly signInOptions: {
    readonly metadataUrl: string;
  } | null | undefined;
  readonly " $fragmentType": "ProviderPanel_query";
};
export type ProviderPanel_query$key = {
  readonly " $data"?: ProviderPanel_query$data;
  readonly " $fragmentSpreads": FragmentRefs<"ProviderPanel_query">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "metadataUrl",
  "storageKey": null
};
return {
  "argumentDefinitions": [
    {
      "kind": "RootArgument",
      "name": "id"
    }
  ],
  "kind": "Fragment",
  "metadata": null,
  "name": "ProviderPanel_query",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "SignInOptions",
      "kind": "LinkedField",
      "name": "signInOptions",
      "plural": false,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": [
        {
          "kind": "Variable",
          "name": "institutionId",
          "variableName": "id"
        }
      ],
      "concreteType": "IdentityProvider",
      "kind": "LinkedField",
      "name": "identityProvider",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "entityId",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "scopes",
          "storageKey": null
        },
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "signingCertificate",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "refreshedAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "validUntil",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "hasRefreshFailed",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Query",
  "abstractKey": null
};
})();

(node as any).hash = "92140ee484d65c78e5c7a751c6686b74";

export default node;
