/**
 * @generated SignedSource<<1bfe28132df4cb488e91c895e281b229>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ArticleDialog_article$data = {
  readonly body: {
    readonly en: string;
    readonly ro: string;
  };
  readonly id: string;
  readonly image: {
    readonly fileId: string;
  } | null | undefined;
  readonly publishedAt: string | null | undefined;
  readonly summary: {
    readonly en: string;
    readonly ro: string;
  };
  readonly title: {
    readonly en: string;
    readonly ro: string;
  };
  readonly version: number;
  readonly " $fragmentType": "ArticleDialog_article";
};
export type ArticleDialog_article$key = {
  readonly " $data"?: ArticleDialog_article$data;
  readonly " $fragmentSpreads": FragmentRefs<"ArticleDialog_article">;
};

const node: ReaderFragment = (function(){
var v0 = [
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
];
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ArticleDialog_article",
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
      "name": "publishedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "TranslatedText",
      "kind": "LinkedField",
      "name": "title",
      "plural": false,
      "selections": (v0/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "TranslatedText",
      "kind": "LinkedField",
      "name": "summary",
      "plural": false,
      "selections": (v0/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "TranslatedMarkdown",
      "kind": "LinkedField",
      "name": "body",
      "plural": false,
      "selections": (v0/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Image",
      "kind": "LinkedField",
      "name": "image",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "fileId",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Article",
  "abstractKey": null
};
})();

(node as any).hash = "53908b6c1e753a5767e0c2a52c8b0b09";

export default node;
