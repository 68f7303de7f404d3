/**
 * @generated SignedSource<<131be8fc4f5e951498a1af24babd8803>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type Announcements_activity$data = {
  readonly announcements: {
    readonly nodes: ReadonlyArray<{
      readonly body: string;
      readonly id: string;
      readonly sentAt: string;
      readonly subject: string;
    }>;
  } | null | undefined;
  readonly " $fragmentType": "Announcements_activity";
};
export type Announcements_activity$key = {
  readonly " $data"?: Announcements_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"Announcements_activity">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Announcements_activity",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "first",
          "value": 100
        }
      ],
      "concreteType": "AnnouncementConnection",
      "kind": "LinkedField",
      "name": "announcements",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "Announcement",
          "kind": "LinkedField",
          "name": "nodes",
          "plural": true,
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
              "name": "subject",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "body",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "sentAt",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "announcements(first:100)"
    }
  ],
  "type": "Activity",
  "abstractKey": null
};

(node as any).hash = "61db5b68e03a9091f37ef57806b79193";

export default node;
