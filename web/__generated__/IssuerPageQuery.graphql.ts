/**
 * @generated SignedSource<<c6abbc08dc91bdebcdd3180af379410a>>
 * @relayHash a779507a97f992445cf5edd1ff3a9abd
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 4204dafef2c2044df6f738f37dc533782548c2f56ff692b44fb5ad1019f0ddce

import type { ConcreteRequest } from 'relay-runtime';
export type IssuerPageQuery$variables = Record<PropertyKey, never>;
export type IssuerPageQuery$data = {
  readonly issuer: {
    readonly did: string;
    readonly isAddressConfirmed: boolean;
    readonly keys: ReadonlyArray<{
      readonly createdAt: string;
      readonly publicKey: string;
      readonly retiredAt: string | null | undefined;
    }>;
    readonly publicUrl: string;
  } | null | undefined;
};
export type IssuerPageQuery = {
  response: IssuerPageQuery$data;
  variables: IssuerPageQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "concreteType": "Issuer",
    "kind": "LinkedField",
    "name": "issuer",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "did",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "publicUrl",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "isAddressConfirmed",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "SigningKey",
        "kind": "LinkedField",
        "name": "keys",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "publicKey",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "createdAt",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "retiredAt",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "IssuerPageQuery",
    "selections": (v0/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "IssuerPageQuery",
    "selections": (v0/*:: as any*/)
  },
  "params": {
    "id": "4204dafef2c2044df6f738f37dc533782548c2f56ff692b44fb5ad1019f0ddce",
    "metadata": {},
    "name": "IssuerPageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "3726306bcc44856c2540883185cf06b6";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
