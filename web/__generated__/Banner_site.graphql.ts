/**
 * @generated SignedSource<<b88cd151ba4d26c2d9bd017b238743ff>>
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

(node as any).hash = "3869240c4dea8cdbb570268f2312d80f";

export default node;
