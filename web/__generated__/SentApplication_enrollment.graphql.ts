/**
 * @generated SignedSource<<aa39bf6d2946df7d5274c16f4599fd86>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type SentApplication_enrollment$data = {
  readonly file: {
    readonly name: string;
    readonly url: string;
  } | null | undefined;
  readonly notes: string | null | undefined;
  readonly reason: string | null | undefined;
  readonly " $fragmentType": "SentApplication_enrollment";
};
export type SentApplication_enrollment$key = {
  readonly " $data"?: SentApplication_enrollment$data;
  readonly " $fragmentSpreads": FragmentRefs<"SentApplication_enrollment">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SentApplication_enrollment",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "reason",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "notes",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Attachment",
      "kind": "LinkedField",
      "name": "file",
      "plural": false,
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
          "name": "url",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Enrollment",
  "abstractKey": null
};

(node as any).hash = "4b5e0faf6b5ec8863d4e2b040e5d9fbe";

export default node;
