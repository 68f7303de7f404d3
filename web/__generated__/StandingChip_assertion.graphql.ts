/**
 * @generated SignedSource<<223128cff5854e8d4cfad7e1998ac6ee>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type StandingChip_assertion$data = {
  readonly revokedAt: string | null | undefined;
  readonly validUntil: string | null | undefined;
  readonly " $fragmentType": "StandingChip_assertion";
};
export type StandingChip_assertion$key = {
  readonly " $data"?: StandingChip_assertion$data;
  readonly " $fragmentSpreads": FragmentRefs<"StandingChip_assertion">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "StandingChip_assertion",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "revokedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "validUntil",
      "storageKey": null
    }
  ],
  "type": "Assertion",
  "abstractKey": null
};

(node as any).hash = "1d5b2c1536735be3ffbb65b73594820c";

export default node;
