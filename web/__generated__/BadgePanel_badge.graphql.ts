/**
 * @generated SignedSource<<58ce6cd3242efc30fd612b3fcbc7ac12>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type BadgePanel_badge$data = {
  readonly assessment: string | null | undefined;
  readonly canExpire: boolean;
  readonly criteria: string | null | undefined;
  readonly description: string | null | undefined;
  readonly expiryDate: string | null | undefined;
  readonly imageUrl: string;
  readonly name: string;
  readonly qualityAssurance: string | null | undefined;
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
      "name": "assessment",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "qualityAssurance",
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

(node as any).hash = "d58f7a3e22954a8ceecc43424f52b3d3";

export default node;
