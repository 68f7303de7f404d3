/**
 * @generated SignedSource<<dd5030a9b1f5be9a6181ae553bb2ddf8>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type BadgePanel_badge$data = {
  readonly canExpire: boolean;
  readonly criteria: string | null | undefined;
  readonly description: string | null | undefined;
  readonly expiryDate: string | null | undefined;
  readonly imageUrl: string;
  readonly name: string;
  readonly tags: ReadonlyArray<string>;
  readonly " $fragmentType": "BadgePanel_badge";
};
export type BadgePanel_badge$key = {
  readonly " $data"?: BadgePanel_badge$data;
  readonly " $fragmentSpreads": FragmentRefs<"BadgePanel_badge">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "BadgePanel_badge",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "description",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "criteria",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "tags",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "imageUrl",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "canExpire",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "expiryDate",
      "storageKey": null
    }
  ],
  "type": "Badge",
  "abstractKey": null
};

(node as any).hash = "77bcd436daa8f409058112ee00013cbb";

export default node;
