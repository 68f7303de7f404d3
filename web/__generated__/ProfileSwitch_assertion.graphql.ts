/**
 * @generated SignedSource<<2036915852001a479a05a08ae33f33f0>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ProfileSwitch_assertion$data = {
  readonly id: string;
  readonly isOnProfile: boolean;
  readonly name: string;
  readonly viewerCanShare: boolean;
  readonly " $fragmentType": "ProfileSwitch_assertion";
};
export type ProfileSwitch_assertion$key = {
  readonly " $data"?: ProfileSwitch_assertion$data;
  readonly " $fragmentSpreads": FragmentRefs<"ProfileSwitch_assertion">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ProfileSwitch_assertion",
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
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isOnProfile",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanShare",
      "storageKey": null
    }
  ],
  "type": "Assertion",
  "abstractKey": null
};

(node as any).hash = "89fa77efc2a4723994575c56a5a140a3";

export default node;
