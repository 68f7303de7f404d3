/**
 * @generated SignedSource<<ed25e88603260b4fc56ee81d71b6ff0a>>
 * @relayHash 50d2b20b62d68a495da006d5f8821782
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID d8d5b631948113bd9ed564bf522d5a4a6469480c340378f9b17ba84ed8cafc81

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ActivityCreatePageQuery$variables = Record<PropertyKey, never>;
export type ActivityCreatePageQuery$data = {
  readonly site: {
    readonly viewerCanCreateActivities: boolean;
  } | null | undefined;
  readonly viewer: {
    readonly institution: {
      readonly timeZone: string;
    } | null | undefined;
  } | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"useChoices_query">;
};
export type ActivityCreatePageQuery = {
  response: ActivityCreatePageQuery$data;
  variables: ActivityCreatePageQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "concreteType": "Site",
  "kind": "LinkedField",
  "name": "site",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanCreateActivities",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "timeZone",
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v3 = {
  "kind": "Literal",
  "name": "first",
  "value": 100
},
v4 = [
  (v2/*:: as any*/),
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "name",
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "ActivityCreatePageQuery",
    "selections": [
      (v0/*:: as any*/),
      {
        "alias": null,
        "args": null,
        "concreteType": "User",
        "kind": "LinkedField",
        "name": "viewer",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Institution",
            "kind": "LinkedField",
            "name": "institution",
            "plural": false,
            "selections": [
              (v1/*:: as any*/)
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "args": null,
        "kind": "FragmentSpread",
        "name": "useChoices_query"
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "ActivityCreatePageQuery",
    "selections": [
      (v0/*:: as any*/),
      {
        "alias": null,
        "args": null,
        "concreteType": "User",
        "kind": "LinkedField",
        "name": "viewer",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Institution",
            "kind": "LinkedField",
            "name": "institution",
            "plural": false,
            "selections": [
              (v1/*:: as any*/),
              (v2/*:: as any*/)
            ],
            "storageKey": null
          },
          (v2/*:: as any*/)
        ],
        "storageKey": null
      },
      {
        "alias": "hosts",
        "args": [
          {
            "kind": "Literal",
            "name": "filter",
            "value": {
              "scope": "ActivityHosts"
            }
          },
          (v3/*:: as any*/)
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
            "selections": (v4/*:: as any*/),
            "storageKey": null
          }
        ],
        "storageKey": "communities(filter:{\"scope\":\"ActivityHosts\"},first:100)"
      },
      {
        "alias": null,
        "args": [
          (v3/*:: as any*/)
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
            "selections": (v4/*:: as any*/),
            "storageKey": null
          }
        ],
        "storageKey": "institutions(first:100)"
      }
    ]
  },
  "params": {
    "id": "d8d5b631948113bd9ed564bf522d5a4a6469480c340378f9b17ba84ed8cafc81",
    "metadata": {},
    "name": "ActivityCreatePageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "640386fddcebceb0d7317ec2798882f7";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
