/**
 * @generated SignedSource<<b8edad6911c325f8b9b04bbbc18d47c6>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ApplyDialog_activity$data = {
  readonly id: string;
  readonly title: string;
  readonly " $fragmentType": "ApplyDialog_activity";
};
export type ApplyDialog_activity$key = {
  readonly " $data"?: ApplyDialog_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"ApplyDialog_activity">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ApplyDialog_activity",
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
      "name": "title",
      "storageKey": null
    }
  ],
  "type": "Activity",
  "abstractKey": null
};

(node as any).hash = "4a37f45c5db39eed4f4c3f0ab592a5ef";

export default node;
