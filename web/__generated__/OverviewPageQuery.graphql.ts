/**
 * @generated SignedSource<<1e5eaa2cca8d49825d73b583d24a603a>>
 * @relayHash 5affaddb2f1d274b11660c406a4b42de
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 06f28ffa7daeefb7c4cc9a12a6465a4a59898aa5fe1624fbd5d78e279c32fe3c

import type { ConcreteRequest } from 'relay-runtime';
export type OverviewPageQuery$variables = Record<PropertyKey, never>;
export type OverviewPageQuery$data = {
  readonly activities: {
    readonly totalCount: number;
  } | null | undefined;
  readonly applicants: {
    readonly totalCount: number;
  } | null | undefined;
  readonly badges: {
    readonly totalCount: number;
  } | null | undefined;
  readonly own: {
    readonly totalCount: number;
  } | null | undefined;
  readonly site: {
    readonly viewerCanManageActivities: boolean;
    readonly viewerCanReviewActivities: boolean;
    readonly viewerCanReviewBadges: boolean;
  };
  readonly viewer: {
    readonly name: string;
  };
};
export type OverviewPageQuery = {
  response: OverviewPageQuery$data;
  variables: OverviewPageQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "name",
  "storageKey": null
},
v1 = {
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
      "name": "viewerCanManageActivities",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReviewActivities",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReviewBadges",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v2 = {
  "kind": "Literal",
  "name": "first",
  "value": 0
},
v3 = [
  {
    "kind": "Literal",
    "name": "filter",
    "value": {
      "scope": "AwaitingReview"
    }
  },
  (v2/*:: as any*/)
],
v4 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "totalCount",
    "storageKey": null
  }
],
v5 = {
  "alias": null,
  "args": (v3/*:: as any*/),
  "concreteType": "ActivityConnection",
  "kind": "LinkedField",
  "name": "activities",
  "plural": false,
  "selections": (v4/*:: as any*/),
  "storageKey": "activities(filter:{\"scope\":\"AwaitingReview\"},first:0)"
},
v6 = {
  "alias": null,
  "args": (v3/*:: as any*/),
  "concreteType": "BadgeConnection",
  "kind": "LinkedField",
  "name": "badges",
  "plural": false,
  "selections": (v4/*:: as any*/),
  "storageKey": "badges(filter:{\"scope\":\"AwaitingReview\"},first:0)"
},
v7 = [
  "Pending"
],
v8 = {
  "alias": "applicants",
  "args": [
    {
      "kind": "Literal",
      "name": "filter",
      "value": {
        "scope": "Managed",
        "statuses": (v7/*:: as any*/)
      }
    },
    (v2/*:: as any*/)
  ],
  "concreteType": "EnrollmentConnection",
  "kind": "LinkedField",
  "name": "enrollments",
  "plural": false,
  "selections": (v4/*:: as any*/),
  "storageKey": "enrollments(filter:{\"scope\":\"Managed\",\"statuses\":[\"Pending\"]},first:0)"
},
v9 = {
  "alias": "own",
  "args": [
    {
      "kind": "Literal",
      "name": "filter",
      "value": {
        "statuses": (v7/*:: as any*/)
      }
    },
    (v2/*:: as any*/)
  ],
  "concreteType": "EnrollmentConnection",
  "kind": "LinkedField",
  "name": "enrollments",
  "plural": false,
  "selections": (v4/*:: as any*/),
  "storageKey": "enrollments(filter:{\"statuses\":[\"Pending\"]},first:0)"
};
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "OverviewPageQuery",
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
            (v0/*:: as any*/)
          ],
          "storageKey": null
        },
        "action": "THROW"
      },
      {
        "kind": "RequiredField",
        "field": (v1/*:: as any*/),
        "action": "THROW"
      },
      (v5/*:: as any*/),
      (v6/*:: as any*/),
      (v8/*:: as any*/),
      (v9/*:: as any*/)
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "OverviewPageQuery",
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
      (v1/*:: as any*/),
      (v5/*:: as any*/),
      (v6/*:: as any*/),
      (v8/*:: as any*/),
      (v9/*:: as any*/)
    ]
  },
  "params": {
    "id": "06f28ffa7daeefb7c4cc9a12a6465a4a59898aa5fe1624fbd5d78e279c32fe3c",
    "metadata": {},
    "name": "OverviewPageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "7ae7063307255e2bbf9820949201c9b6";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
