/**
 * @generated SignedSource<<48a73d4164113f4857982014ba8a80ed>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type PersonalFeedButton_query$data = {
  readonly calendarFeed: {
    readonly url: string | null | undefined;
  } | null | undefined;
  readonly " $fragmentType": "PersonalFeedButton_query";
};
export type PersonalFeedButton_query$key = {
  readonly " $data"?: PersonalFeedButton_query$data;
  readonly " $fragmentSpreads": FragmentRefs<"PersonalFeedButton_query">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "PersonalFeedButton_query",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "CalendarFeed",
      "kind": "LinkedField",
      "name": "calendarFeed",
      "plural": false,
      "selections": [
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
  "type": "Query",
  "abstractKey": null
};

(node as any).hash = "16d2728fe358a7fec84ced3fbc2cb2c4";

export default node;
