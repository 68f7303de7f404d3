/**
 * @generated SignedSource<<7ebdda43ab9b6f1aeadf85c03fcf1085>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Downloads_assertion$data = {
  readonly bakedImageUrl: string;
  readonly certificateUrl: string;
  readonly credentialUrl: string;
  readonly name: string;
  readonly revokedAt: string | null | undefined;
  readonly " $fragmentType": "Downloads_assertion";
};
export type Downloads_assertion$key = {
  readonly " $data"?: Downloads_assertion$data;
  readonly " $fragmentSpreads": FragmentRefs<"Downloads_assertion">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Downloads_assertion",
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
      "name": "revokedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "credentialUrl",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "bakedImageUrl",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "certificateUrl",
      "storageKey": null
    }
  ],
  "type": "Assertion",
  "abstractKey": null
};

(node as any).hash = "3d0b672af578060d4de93391fc24c508";

export default node;
