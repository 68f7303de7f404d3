/**
 * @generated SignedSource<<6f800ed0aee9cf6993bb257ca8a96f65>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type LikeButton_message$data = {
  readonly id: string;
  readonly likeCount: number;
  readonly viewerCanLike: boolean;
  readonly viewerLikes: boolean;
  readonly " $fragmentType": "LikeButton_message";
};
export type LikeButton_message$key = {
  readonly " $data"?: LikeButton_message$data;
  readonly " $fragmentSpreads": FragmentRefs<"LikeButton_message">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "LikeButton_message",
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
      "name": "likeCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerLikes",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanLike",
      "storageKey": null
    }
  ],
  "type": "Message",
  "abstractKey": "__isMessage"
};

(node as any).hash = "da4183c0dd78de0c4b514c0cc03bddb2";

export default node;
