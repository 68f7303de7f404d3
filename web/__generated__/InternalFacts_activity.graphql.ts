/**
 * @generated SignedSource<<35ef7f03f30e71ae6ce8033748fbe12c>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type InternalFacts_activity$data = {
  readonly externalId: string | null | undefined;
  readonly joinEmailBodyOverride: string | null | undefined;
  readonly notifyCentralCommunication: boolean;
  readonly offerHours: number;
  readonly " $fragmentType": "InternalFacts_activity";
};
export type InternalFacts_activity$key = {
  readonly " $data"?: InternalFacts_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"InternalFacts_activity">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "InternalFacts_activity",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "offerHours",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "externalId",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "joinEmailBodyOverride",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "notifyCentralCommunication",
      "storageKey": null
    }
  ],
  "type": "Activity",
  "abstractKey": null
};

(node as any).hash = "c97d86af45ac43e86461e527b19f0de8";

export default node;
