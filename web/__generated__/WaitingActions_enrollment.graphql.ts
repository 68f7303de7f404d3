/**
 * @generated SignedSource<<ce1ddb290ddf3364511e811fb1af3c9c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type WaitingActions_enrollment$data = {
  readonly id: string;
  readonly version: number;
  readonly viewerCanReorder: boolean;
  readonly viewerCanWaitlist: boolean;
  readonly waitingPosition: number | null | undefined;
  readonly " $fragmentType": "WaitingActions_enrollment";
};
export type WaitingActions_enrollment$key = {
  readonly " $data"?: WaitingActions_enrollment$data;
  readonly " $fragmentSpreads": FragmentRefs<"WaitingActions_enrollment">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "WaitingActions_enrollment",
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
      "name": "waitingPosition",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanWaitlist",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReorder",
      "storageKey": null
    }
  ],
  "type": "Enrollment",
  "abstractKey": null
};

(node as any).hash = "8bb3b5c233c5748e9c55b8508cb4d96f";

export default node;
