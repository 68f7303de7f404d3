/**
 * @generated SignedSource<<4c57df2bb7384958de01527638d135e5>>
 * @relayHash 5ad639434ac99bac4b2d31d78dd008e9
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 814ae464f96b9b9c8c888e66e42a17d2d5126f232845670ce8dc9589a160f3d5

import type { ConcreteRequest } from 'relay-runtime';
export type BadgeCreatePageQuery$variables = {
  id: string;
};
export type BadgeCreatePageQuery$data = {
  readonly activity: {
    readonly id: string;
    readonly title: string;
    readonly viewerCanCreateBadge: boolean;
  } | null | undefined;
};
export type BadgeCreatePageQuery = {
  response: BadgeCreatePageQuery$data;
  variables: BadgeCreatePageQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "id"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "id",
        "variableName": "id"
      }
    ],
    "concreteType": "Activity",
    "kind": "LinkedField",
    "name": "activity",
    "plural": false,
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
        "name": "title",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "viewerCanCreateBadge",
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "BadgeCreatePageQuery",
    "selections": (v1/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "BadgeCreatePageQuery",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "id": "814ae464f96b9b9c8c888e66e42a17d2d5126f232845670ce8dc9589a160f3d5",
    "metadata": {},
    "name": "BadgeCreatePageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "d33d5c8436b8607937be26ced6069bbb";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
