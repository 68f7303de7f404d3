/**
 * @generated SignedSource<<225e1036ced0b56d00c85af99bbe7f71>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ProfileBadges_user$data = {
  readonly shownAssertions: {
    readonly nodes: ReadonlyArray<{
      readonly id: string;
      readonly " $fragmentSpreads": FragmentRefs<"AssertionCard_assertion">;
    }>;
  } | null | undefined;
  readonly " $fragmentType": "ProfileBadges_user";
};
export type ProfileBadges_user$key = {
  readonly " $data"?: ProfileBadges_user$data;
  readonly " $fragmentSpreads": FragmentRefs<"ProfileBadges_user">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ProfileBadges_user",
  "selections": [
    {
      "alias": null,
      "args": [
        {
          "kind": "Literal",
          "name": "first",
          "value": 100
        },
        {
          "kind": "Literal",
          "name": "sortField",
          "value": "CreationDate"
        }
      ],
      "concreteType": "AssertionConnection",
      "kind": "LinkedField",
      "name": "shownAssertions",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "Assertion",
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
              "args": null,
              "kind": "FragmentSpread",
              "name": "AssertionCard_assertion"
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": "shownAssertions(first:100,sortField:\"CreationDate\")"
    }
  ],
  "type": "User",
  "abstractKey": null
};

(node as any).hash = "45d55b3cf00a815044b0969823992f95";

export default node;
