/**
 * @generated SignedSource<<34ce6ab6e1dc16efc7c23e56efac9155>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type translated_markdown$data = {
  readonly en: string;
  readonly ro: string;
  readonly " $fragmentType": "translated_markdown";
};
export type translated_markdown$key = {
  readonly " $data"?: translated_markdown$data;
  readonly " $fragmentSpreads": FragmentRefs<"translated_markdown">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "translated_markdown",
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
  "type": "TranslatedMarkdown",
  "abstractKey": null
};

(node as any).hash = "bb57a2378c77aaf4d6cb3e8d2b971e92";

export default node;
