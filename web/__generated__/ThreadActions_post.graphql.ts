/**
 * @generated SignedSource<<fa22c06f5544735bc009899ac6ed2524>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ThreadActions_post$data = {
  readonly id: string;
  readonly isLocked: boolean;
  readonly isPinned: boolean;
  readonly viewerCanModerate: boolean;
  readonly viewerFollows: boolean;
  readonly " $fragmentType": "ThreadActions_post";
};
export type ThreadActions_post$key = {
  readonly " $data"?: ThreadActions_post$data;
  readonly " $fragmentSpreads": FragmentRefs<"ThreadActions_post">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ThreadActions_post",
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
      "name": "isPinned",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isLocked",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerFollows",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanModerate",
      "storageKey": null
    }
  ],
  "type": "Post",
  "abstractKey": null
};

(node as any).hash = "e618daecc8014b40b260ab7ad798a228";

export default node;
