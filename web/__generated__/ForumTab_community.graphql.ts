/**
 * @generated SignedSource<<ae772dd7ad8567b2bb7ff0b356d0e34d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ForumTab_community$data = {
  readonly forums: {
    readonly nodes: ReadonlyArray<{
      readonly id: string;
      readonly name: string;
    }>;
  } | null | undefined;
  readonly id: string;
  readonly viewerCanReadForums: boolean;
  readonly viewerCanWriteForums: boolean;
  readonly " $fragmentSpreads": FragmentRefs<"ForumList_community">;
  readonly " $fragmentType": "ForumTab_community";
};
export type ForumTab_community$key = {
  readonly " $data"?: ForumTab_community$data;
  readonly " $fragmentSpreads": FragmentRefs<"ForumTab_community">;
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
  "name": "ForumTab_community",
  "selections": [
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReadForums",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanWriteForums",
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
              "name": "name",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "forums(first:100)"
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "ForumList_community"
    }
  ],
  "type": "Community",
  "abstractKey": null
};
})();

(node as any).hash = "9405151fd9fe30e9a460b011a2c3d84e";

export default node;
