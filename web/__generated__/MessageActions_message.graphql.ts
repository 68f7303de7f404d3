/**
 * @generated SignedSource<<6ddfb5c46f2b1a060adf48cd90238ae5>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type MessageActions_message$data = {
  readonly id: string;
  readonly isHidden: boolean;
  readonly viewerCanDelete: boolean;
  readonly viewerCanModerate: boolean;
  readonly viewerCanReport: boolean;
  readonly " $fragmentType": "MessageActions_message";
};
export type MessageActions_message$key = {
  readonly " $data"?: MessageActions_message$data;
  readonly " $fragmentSpreads": FragmentRefs<"MessageActions_message">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "MessageActions_message",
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
      "name": "isHidden",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanDelete",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReport",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanModerate",
      "storageKey": null
    }
  ],
  "type": "Message",
  "abstractKey": "__isMessage"
};

(node as any).hash = "4b5ce649bfe9533be115ff2689e9c24d";

export default node;
