/**
 * @generated SignedSource<<0d58ccb784f7d0729a71976d0755220a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ForumList_community$data = {
  readonly forums: {
    readonly nodes: ReadonlyArray<{
      readonly description: string | null | undefined;
      readonly id: string;
      readonly name: string;
      readonly postCount: number;
      readonly version: number;
      readonly viewerCanDelete: boolean;
      readonly viewerCanEdit: boolean;
    }>;
  } | null | undefined;
  readonly id: string;
  readonly viewerCanManage: boolean;
  readonly " $fragmentType": "ForumList_community";
};
export type ForumList_community$key = {
  readonly " $data"?: ForumList_community$data;
  readonly " $fragmentSpreads": FragmentRefs<"ForumList_community">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ForumList_community",
  "selections": [
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanManage",
      "storageKey": null
    },
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "first",
          "value": 100
        }
      ],
      "concreteType": "ForumConnection",
      "kind": "LinkedField",
      "name": "forums",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "Forum",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
          "selections": [
            (v0/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "version",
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
              "name": "description",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "postCount",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "viewerCanEdit",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "viewerCanDelete",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "forums(first:100)"
    }
  ],
  "type": "Community",
  "abstractKey": null
};
})();

(node as any).hash = "fb6098722739460c0ce36e61166eccb6";

export default node;
