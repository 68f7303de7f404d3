/**
 * @generated SignedSource<<b560f3cce8e38dcc1332ec64d80f5f2c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ActivityActions_activity$data = {
  readonly id: string;
  readonly version: number;
  readonly viewerCanEdit: boolean;
  readonly viewerCanReview: boolean;
  readonly viewerCanSubmit: boolean;
  readonly " $fragmentType": "ActivityActions_activity";
};
export type ActivityActions_activity$key = {
  readonly " $data"?: ActivityActions_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"ActivityActions_activity">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ActivityActions_activity",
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
      "name": "viewerCanEdit",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanSubmit",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReview",
      "storageKey": null
    }
  ],
  "type": "Activity",
  "abstractKey": null
};

(node as any).hash = "c94ab7574ed442e6d283b8d779c6ed05";

export default node;
