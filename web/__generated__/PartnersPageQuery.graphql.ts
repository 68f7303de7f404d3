/**
 * @generated SignedSource<<1f831cd921608fed90661bed5403f004>>
 * @relayHash 1b8d4bd2733854ec638c09883d5b48d0
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 351c86e9577bb2a59053f34e7f3b81e985538ab939c09f093ec07ae2669cb502

import type { ConcreteRequest } from 'relay-runtime';
export type PartnersPageQuery$variables = Record<PropertyKey, never>;
export type PartnersPageQuery$data = {
  readonly institutions: {
    readonly nodes: ReadonlyArray<{
      readonly city: string;
      readonly country: string;
      readonly id: string;
      readonly latitude: number;
      readonly longitude: number;
      readonly name: string;
    }>;
  };
};
export type PartnersPageQuery = {
  response: PartnersPageQuery$data;
  variables: PartnersPageQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": [
    {
      "kind": "Literal",
      "name": "first",
      "value": 100
    }
  ],
  "concreteType": "InstitutionConnection",
  "kind": "LinkedField",
  "name": "institutions",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Institution",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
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
          "name": "name",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "city",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "country",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "latitude",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "longitude",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "storageKey": "institutions(first:100)"
};
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "PartnersPageQuery",
    "selections": [
      {
        "kind": "RequiredField",
        "field": (v0/*:: as any*/),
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
    "name": "PartnersPageQuery",
    "selections": [
      (v0/*:: as any*/)
    ]
  },
  "params": {
    "id": "351c86e9577bb2a59053f34e7f3b81e985538ab939c09f093ec07ae2669cb502",
    "metadata": {},
    "name": "PartnersPageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "3e5051d8dffa526f4ff2a922bfeccc1f";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
