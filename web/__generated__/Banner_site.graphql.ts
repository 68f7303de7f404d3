/**
 * @generated SignedSource<<7c30ded02c44ffc11f0a1d9d5dcaf45e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Banner_site$data = {
  readonly banner: {
    readonly en: string;
    readonly ro: string;
  };
  readonly hasBanner: boolean;
  readonly supportEmail: string | null | undefined;
  readonly " $fragmentType": "Banner_site";
};
export type Banner_site$key = {
  readonly " $data"?: Banner_site$data;
  readonly " $fragmentSpreads": FragmentRefs<"Banner_site">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Banner_site",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "hasBanner",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "supportEmail",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "TranslatedText",
      "kind": "LinkedField",
      "name": "banner",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "en",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "ro",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Site",
  "abstractKey": null
};

(node as any).hash = "3531cd8acdb39dde80ef6ce5c37d6673";

export default node;
