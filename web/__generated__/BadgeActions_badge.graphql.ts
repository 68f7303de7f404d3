/**
 * @generated SignedSource<<e2332461b3e829e466f54c8a66cf01d4>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type BadgeActions_badge$data = {
  readonly id: string;
  readonly version: number;
  readonly viewerCanEdit: boolean;
  readonly viewerCanReview: boolean;
  readonly viewerCanSubmit: boolean;
  readonly " $fragmentType": "BadgeActions_badge";
};
export type BadgeActions_badge$key = {
  readonly " $data"?: BadgeActions_badge$data;
  readonly " $fragmentSpreads": FragmentRefs<"BadgeActions_badge">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "BadgeActions_badge",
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
  "type": "Badge",
  "abstractKey": null
};

(node as any).hash = "38ce195c2b9cc03fba239c0aab457a97";

export default node;
