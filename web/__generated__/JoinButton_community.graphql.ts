/**
 * @generated SignedSource<<e8505834eb42ab700337735b3f25e563>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type JoinStatus = "Accepted" | "Banned" | "Left" | "Pending";
import type { FragmentRefs } from "relay-runtime";
export type JoinButton_community$data = {
  readonly isGlobal: boolean;
  readonly viewerCanJoin: boolean;
  readonly viewerJoinStatus: JoinStatus | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"JoinDialog_community">;
  readonly " $fragmentType": "JoinButton_community";
};
export type JoinButton_community$key = {
  readonly " $data"?: JoinButton_community$data;
  readonly " $fragmentSpreads": FragmentRefs<"JoinButton_community">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "JoinButton_community",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isGlobal",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanJoin",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerJoinStatus",
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "JoinDialog_community"
    }
  ],
  "type": "Community",
  "abstractKey": null
};

(node as any).hash = "e7633135b4efa22c5c5df65f54c2e6b0";

export default node;
