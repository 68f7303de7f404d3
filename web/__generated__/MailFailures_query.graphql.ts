/**
 * @generated SignedSource<<11e346bcf4807d0d61363ae19219b898>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type MailFailures_query$data = {
  readonly mailFailures: ReadonlyArray<{
    readonly count: number;
    readonly error: string;
    readonly isAbandoned: boolean;
    readonly kind: string;
    readonly since: string;
  }> | null | undefined;
  readonly " $fragmentType": "MailFailures_query";
};
export type MailFailures_query$key = {
  readonly " $data"?: MailFailures_query$data;
  readonly " $fragmentSpreads": FragmentRefs<"MailFailures_query">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "MailFailures_query",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "MailFailure",
      "kind": "LinkedField",
      "name": "mailFailures",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "kind",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "error",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "count",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "since",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isAbandoned",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Query",
  "abstractKey": null
};

(node as any).hash = "796be669e98e83a1e6ecba6e57efafd2";

export default node;
