/**
 * @generated SignedSource<<e1fd80c060fd18917a211be66ff7a62d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type JoinStatus = "Accepted" | "Banned" | "Left" | "Pending";
import type { FragmentRefs } from "relay-runtime";
export type JoinButton_community$data = {
  readonly id: string;
  readonly isGlobal: boolean;
  readonly viewerCanJoin: boolean;
  readonly viewerCanLeave: boolean;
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
      "name": "id",
      "storageKey": null
    },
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
      "name": "viewerCanLeave",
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

(node as any).hash = "f974b7c82369c29d4dd9e353ac44579f";

export default node;
