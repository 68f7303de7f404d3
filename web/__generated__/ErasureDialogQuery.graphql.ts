/**
 * @generated SignedSource<<ad4cc4532ed997c1e30803e97aebf041>>
 * @relayHash 8afd7785cb582f44c373397c414e23fd
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 4f0b2fdf07e023a37f577762dd50287b9e94901de9819be3be1e5e094d73746f

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ErasureDialogQuery$variables = {
  userId: string;
};
export type ErasureDialogQuery$data = {
  readonly erasureBlockers: ReadonlyArray<{
    readonly " $fragmentSpreads": FragmentRefs<"Handovers_blockers">;
  }> | null | undefined;
  readonly viewer: {
    readonly hasPassword: boolean | null | undefined;
  } | null | undefined;
};
export type ErasureDialogQuery = {
  response: ErasureDialogQuery$data;
  variables: ErasureDialogQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "userId"
  }
],
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "hasPassword",
  "storageKey": null
},
v2 = [
  {
    "kind": "Variable",
    "name": "userId",
    "variableName": "userId"
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "ErasureDialogQuery",
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "User",
        "kind": "LinkedField",
        "name": "viewer",
        "plural": false,
        "selections": [
          (v1/*:: as any*/)
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": (v2/*:: as any*/),
        "concreteType": "ErasureBlocker",
        "kind": "LinkedField",
        "name": "erasureBlockers",
        "plural": true,
        "selections": [
          {
            "args": null,
            "kind": "FragmentSpread",
            "name": "Handovers_blockers"
          }
        ],
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "ErasureDialogQuery",
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "User",
        "kind": "LinkedField",
        "name": "viewer",
        "plural": false,
        "selections": [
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
      },
      {
        "alias": null,
        "args": (v2/*:: as any*/),
        "concreteType": "ErasureBlocker",
        "kind": "LinkedField",
        "name": "erasureBlockers",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "duty",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "itemId",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "title",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "id": "4f0b2fdf07e023a37f577762dd50287b9e94901de9819be3be1e5e094d73746f",
    "metadata": {},
    "name": "ErasureDialogQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "fdbbc869d073beb6020942613ceddefa";

export default node;
