/**
 * @generated SignedSource<<4d426eb1bb29e1f19cdaf35f6bbf3a18>>
 * @relayHash 4b0568514257c0948520114d9512434d
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 232962dcd26c3981b581522f151e219ca5b0f052f65b365eed9af087249d3763

import type { ConcreteRequest } from 'relay-runtime';
export type CatalogueImportDialogQuery$variables = Record<PropertyKey, never>;
export type CatalogueImportDialogQuery$data = {
  readonly communities: {
    readonly nodes: ReadonlyArray<{
      readonly id: string;
      readonly name: string;
    }>;
  };
  readonly institutions: {
    readonly nodes: ReadonlyArray<{
      readonly id: string;
      readonly name: string;
    }>;
  };
  readonly viewer: {
    readonly institutionId: string | null | undefined;
  } | null | undefined;
};
export type CatalogueImportDialogQuery = {
  response: CatalogueImportDialogQuery$data;
  variables: CatalogueImportDialogQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "institutionId",
  "storageKey": null
},
v1 = {
  "kind": "Literal",
  "name": "first",
  "value": 100
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v3 = [
  (v2/*:: as any*/),
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "name",
    "storageKey": null
  }
],
v4 = {
  "alias": null,
  "args": [
    {
      "kind": "Literal",
      "name": "filter",
      "value": {
        "scope": "ActivityHosts"
      }
    },
    (v1/*:: as any*/)
  ],
  "concreteType": "CommunityConnection",
  "kind": "LinkedField",
  "name": "communities",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Community",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
      "selections": (v3/*:: as any*/),
      "storageKey": null
    }
  ],
  "storageKey": "communities(filter:{\"scope\":\"ActivityHosts\"},first:100)"
},
v5 = {
  "alias": null,
  "args": [
    (v1/*:: as any*/)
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
      "selections": (v3/*:: as any*/),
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
    "name": "CatalogueImportDialogQuery",
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "User",
        "kind": "LinkedField",
        "name": "viewer",
        "plural": false,
        "selections": [
          (v0/*:: as any*/)
        ],
        "storageKey": null
      },
      {
        "kind": "RequiredField",
        "field": (v4/*:: as any*/),
        "action": "THROW"
      },
      {
        "kind": "RequiredField",
        "field": (v5/*:: as any*/),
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
    "name": "CatalogueImportDialogQuery",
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
          (v2/*:: as any*/)
        ],
        "storageKey": null
      },
      (v4/*:: as any*/),
      (v5/*:: as any*/)
    ]
  },
  "params": {
    "id": "232962dcd26c3981b581522f151e219ca5b0f052f65b365eed9af087249d3763",
    "metadata": {},
    "name": "CatalogueImportDialogQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "866a80048ce913ec94748860e4c0a589";

export default node;
