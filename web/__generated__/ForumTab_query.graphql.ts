/**
 * @generated SignedSource<<9c6b90441e9bb7fe282a8713ad264a47>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ForumTab_query$data = {
  readonly messages?: {
    readonly nodes: ReadonlyArray<{
      readonly id: string;
      readonly " $fragmentSpreads": FragmentRefs<"SearchHit_message">;
    }>;
    readonly totalCount: number;
  } | null | undefined;
  readonly pinned?: {
    readonly nodes: ReadonlyArray<{
      readonly id: string;
      readonly " $fragmentSpreads": FragmentRefs<"PostRow_post">;
    }>;
  } | null | undefined;
  readonly posts?: {
    readonly nodes: ReadonlyArray<{
      readonly id: string;
      readonly " $fragmentSpreads": FragmentRefs<"PostRow_post">;
    }>;
    readonly totalCount: number;
  } | null | undefined;
  readonly " $fragmentType": "ForumTab_query";
};
export type ForumTab_query$key = {
  readonly " $data"?: ForumTab_query$data;
  readonly " $fragmentSpreads": FragmentRefs<"ForumTab_query">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "kind": "Variable",
  "name": "communityId",
  "variableName": "id"
},
v1 = {
  "kind": "Variable",
  "name": "forumId",
  "variableName": "forumId"
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "concreteType": "Post",
  "kind": "LinkedField",
  "name": "nodes",
  "plural": true,
  "selections": [
    (v2/*:: as any*/),
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "PostRow_post"
    }
  ],
  "storageKey": null
},
v4 = {
  "kind": "Variable",
  "name": "first",
  "variableName": "pageSize"
},
v5 = {
  "kind": "Variable",
  "name": "page",
  "variableName": "page"
},
v6 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "totalCount",
  "storageKey": null
};
return {
  "argumentDefinitions": [
    {
      "kind": "RootArgument",
      "name": "forumId"
    },
    {
      "kind": "RootArgument",
      "name": "id"
    },
    {
      "kind": "RootArgument",
      "name": "isSearching"
    },
    {
      "kind": "RootArgument",
      "name": "page"
    },
    {
      "kind": "RootArgument",
      "name": "pageSize"
    },
    {
      "kind": "RootArgument",
      "name": "search"
    },
    {
      "kind": "RootArgument",
      "name": "sortDirection"
    },
    {
      "kind": "RootArgument",
      "name": "sortField"
    }
  ],
  "kind": "Fragment",
  "metadata": null,
  "name": "ForumTab_query",
  "selections": [
    {
      "condition": "isSearching",
      "kind": "Condition",
      "passingValue": false,
      "selections": [
        {
          "alias": "pinned",
          "args": [
            {
              "fields": [
                (v0/*:: as any*/),
                (v1/*:: as any*/),
                {
                  "kind": "Literal",
                  "name": "isPinned",
                  "value": true
                }
              ],
              "kind": "ObjectValue",
              "name": "filter"
            },
            {
              "kind": "Literal",
              "name": "first",
              "value": 100
            }
          ],
          "concreteType": "PostConnection",
          "kind": "LinkedField",
          "name": "posts",
          "plural": false,
          "selections": [
            (v3/*:: as any*/)
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": [
            {
              "fields": [
                (v0/*:: as any*/),
                (v1/*:: as any*/),
                {
                  "kind": "Literal",
                  "name": "isPinned",
                  "value": false
                }
              ],
              "kind": "ObjectValue",
              "name": "filter"
            },
            (v4/*:: as any*/),
            (v5/*:: as any*/),
            {
              "kind": "Variable",
              "name": "sortDirection",
              "variableName": "sortDirection"
            },
            {
              "kind": "Variable",
              "name": "sortField",
              "variableName": "sortField"
            }
          ],
          "concreteType": "PostConnection",
          "kind": "LinkedField",
          "name": "posts",
          "plural": false,
          "selections": [
            (v6/*:: as any*/),
            (v3/*:: as any*/)
          ],
          "storageKey": null
        }
      ]
    },
    {
      "condition": "isSearching",
      "kind": "Condition",
      "passingValue": true,
      "selections": [
        {
          "alias": null,
          "args": [
            {
              "fields": [
                (v0/*:: as any*/),
                (v1/*:: as any*/),
                {
                  "kind": "Variable",
                  "name": "search",
                  "variableName": "search"
                }
              ],
              "kind": "ObjectValue",
              "name": "filter"
            },
            (v4/*:: as any*/),
            (v5/*:: as any*/)
          ],
          "concreteType": "MessageConnection",
          "kind": "LinkedField",
          "name": "messages",
          "plural": false,
          "selections": [
            (v6/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "concreteType": null,
              "kind": "LinkedField",
              "name": "nodes",
              "plural": true,
              "selections": [
                (v2/*:: as any*/),
                {
                  "args": null,
                  "kind": "FragmentSpread",
                  "name": "SearchHit_message"
                }
              ],
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ]
    }
  ],
  "type": "Query",
  "abstractKey": null
};
})();

(node as any).hash = "e268146c28a85c51bf610c1e24902965";

export default node;
