/**
 * @generated SignedSource<<b475398b6e45ee77db62f293787e7afd>>
 * @relayHash a619d26225fc7baf9d95e725952b49d4
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID e0e2eccf4a42a4309bfb9e9405fae74435c8c4fd7538ba90cee198708c667514

import type { ConcreteRequest } from 'relay-runtime';
export type UpdatePasswordPageQuery$variables = Record<PropertyKey, never>;
export type UpdatePasswordPageQuery$data = {
  readonly viewer: {
    readonly hasPassword: boolean | null | undefined;
    readonly requirePasswordChange: boolean | null | undefined;
  };
};
export type UpdatePasswordPageQuery = {
  response: UpdatePasswordPageQuery$data;
  variables: UpdatePasswordPageQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "hasPassword",
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "requirePasswordChange",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "UpdatePasswordPageQuery",
    "selections": [
      {
        "kind": "RequiredField",
        "field": {
          "alias": null,
          "args": null,
          "concreteType": "User",
          "kind": "LinkedField",
          "name": "viewer",
          "plural": false,
          "selections": [
            (v0/*:: as any*/),
            (v1/*:: as any*/)
          ],
          "storageKey": null
        },
        "action": "THROW"
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "UpdatePasswordPageQuery",
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "User",
        "kind": "LinkedField",
        "name": "viewer",
        "plural": false,
        "selections": [
          (v0/*:: as any*/),
          (v1/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "id",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "id": "e0e2eccf4a42a4309bfb9e9405fae74435c8c4fd7538ba90cee198708c667514",
    "metadata": {},
    "name": "UpdatePasswordPageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "8bc2f4a635339d588df0e42df0a138f9";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
