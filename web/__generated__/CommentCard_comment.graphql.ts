/**
 * @generated SignedSource<<b8f5b57820f8c566f244b81c83ea7b00>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type CommentCard_comment$data = {
  readonly id: string;
  readonly text: string;
  readonly version: number;
  readonly " $fragmentSpreads": FragmentRefs<"MessageCard_message">;
  readonly " $fragmentType": "CommentCard_comment";
};
export type CommentCard_comment$key = {
  readonly " $data"?: CommentCard_comment$data;
  readonly " $fragmentSpreads": FragmentRefs<"CommentCard_comment">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "CommentCard_comment",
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
      "name": "version",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "text",
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "MessageCard_message"
    }
  ],
  "type": "Comment",
  "abstractKey": null
};

(node as any).hash = "b1e4e9294d5271f8e40a66a3d7b0988a";

export default node;
