/**
 * @generated SignedSource<<763b1a62131436d6220ae1d1d644578f>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type translated_text$data = {
  readonly en: string;
  readonly ro: string;
  readonly " $fragmentType": "translated_text";
};
export type translated_text$key = {
  readonly " $data"?: translated_text$data;
  readonly " $fragmentSpreads": FragmentRefs<"translated_text">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "translated_text",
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
  "type": "TranslatedText",
  "abstractKey": null
};

(node as any).hash = "1b85c84eeb8d675d4c70cacf39fc2544";

export default node;
