/**
 * @generated SignedSource<<2ac317913c93313084374586d9960f9d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Retirement_community$data = {
  readonly id: string;
  readonly version: number;
  readonly viewerCanDelete: boolean;
  readonly viewerCanHandOver: boolean;
  readonly " $fragmentType": "Retirement_community";
};
export type Retirement_community$key = {
  readonly " $data"?: Retirement_community$data;
  readonly " $fragmentSpreads": FragmentRefs<"Retirement_community">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Retirement_community",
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
      "name": "viewerCanHandOver",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanDelete",
      "storageKey": null
    }
  ],
  "type": "Community",
  "abstractKey": null
};

(node as any).hash = "9a64137fdd0059342d4684d9149dde47";

export default node;
