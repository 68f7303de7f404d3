/**
 * @generated SignedSource<<0fb83ec3abe302fa21114852558eb7f4>>
 * @relayHash 154298fec4500c6ca035c1a6f2d8ff13
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID aa2e0042a52162c53f81151874086cb3064f06775e3214ac2f80fd93afd80ec7

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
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
  readonly communities: {
    readonly totalCount: number;
  } | null | undefined;
  readonly memberships: {
    readonly totalCount: number;
  } | null | undefined;
  readonly own: {
    readonly totalCount: number;
  } | null | undefined;
  readonly reports: {
    readonly totalCount: number;
  } | null | undefined;
  readonly site: {
    readonly viewerCanManageActivities: boolean;
    readonly viewerCanModerateCommunities: boolean;
    readonly viewerCanReviewActivities: boolean;
    readonly viewerCanReviewBadges: boolean;
    readonly viewerCanReviewCommunities: boolean;
  };
  readonly viewer: {
    readonly name: string;
  };
  readonly " $fragmentSpreads": FragmentRefs<"Charts_query" | "MailFailures_query" | "SetupChecklist_query">;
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
      "name": "viewerCanModerateCommunities",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReviewCommunities",
      "storageKey": null
    },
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
  "concreteType": "CommunityConnection",
  "kind": "LinkedField",
  "name": "communities",
  "plural": false,
  "selections": (v4/*:: as any*/),
  "storageKey": "communities(filter:{\"scope\":\"AwaitingReview\"},first:0)"
},
v7 = {
  "alias": null,
  "args": [
    {
      "kind": "Literal",
      "name": "filter",
      "value": {
        "joinStatus": "Pending"
      }
    },
    (v2/*:: as any*/)
  ],
  "concreteType": "MembershipConnection",
  "kind": "LinkedField",
  "name": "memberships",
  "plural": false,
  "selections": (v4/*:: as any*/),
  "storageKey": "memberships(filter:{\"joinStatus\":\"Pending\"},first:0)"
},
v8 = {
  "alias": null,
  "args": [
    {
      "kind": "Literal",
      "name": "filter",
      "value": {
        "status": "Open"
      }
    },
    (v2/*:: as any*/)
  ],
  "concreteType": "ReportConnection",
  "kind": "LinkedField",
  "name": "reports",
  "plural": false,
  "selections": (v4/*:: as any*/),
  "storageKey": "reports(filter:{\"status\":\"Open\"},first:0)"
},
v9 = {
  "alias": null,
  "args": (v3/*:: as any*/),
  "concreteType": "BadgeConnection",
  "kind": "LinkedField",
  "name": "badges",
  "plural": false,
  "selections": (v4/*:: as any*/),
  "storageKey": "badges(filter:{\"scope\":\"AwaitingReview\"},first:0)"
},
v10 = [
  "Pending"
],
v11 = {
  "alias": "applicants",
  "args": [
    {
      "kind": "Literal",
      "name": "filter",
      "value": {
        "scope": "Managed",
        "statuses": (v10/*:: as any*/)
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
v12 = {
  "alias": "own",
  "args": [
    {
      "kind": "Literal",
      "name": "filter",
      "value": {
        "statuses": (v10/*:: as any*/)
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
},
v13 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "count",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "OverviewPageQuery",
    "selections": [
      {
        "args": null,
        "kind": "FragmentSpread",
        "name": "Charts_query"
      },
      {
        "args": null,
        "kind": "FragmentSpread",
        "name": "MailFailures_query"
      },
      {
        "args": null,
        "kind": "FragmentSpread",
        "name": "SetupChecklist_query"
      },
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
      (v7/*:: as any*/),
      (v8/*:: as any*/),
      (v9/*:: as any*/),
      (v11/*:: as any*/),
      (v12/*:: as any*/)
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
        "concreteType": "Chart",
        "kind": "LinkedField",
        "name": "charts",
        "plural": true,
        "selections": [
          (v0/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "concreteType": "ChartRow",
            "kind": "LinkedField",
            "name": "rows",
            "plural": true,
            "selections": [
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "label",
                "storageKey": null
              },
              (v13/*:: as any*/)
            ],
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "MailFailure",
        "kind": "LinkedField",
        "name": "mailFailures",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "kind",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "error",
            "storageKey": null
          },
          (v13/*:: as any*/),
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "since",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "isAbandoned",
            "storageKey": null
          }
        ],
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "Setup",
        "kind": "LinkedField",
        "name": "setup",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "hasMail",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "hasPublicAddress",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "hasConfirmedAddress",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "hasInstitutions",
            "storageKey": null
          },
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "hasApprovers",
            "storageKey": null
          }
        ],
        "storageKey": null
      },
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
      (v7/*:: as any*/),
      (v8/*:: as any*/),
      (v9/*:: as any*/),
      (v11/*:: as any*/),
      (v12/*:: as any*/)
    ]
  },
  "params": {
    "id": "aa2e0042a52162c53f81151874086cb3064f06775e3214ac2f80fd93afd80ec7",
    "metadata": {},
    "name": "OverviewPageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "5b2b16a429bfe424b17077bf095ff975";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
