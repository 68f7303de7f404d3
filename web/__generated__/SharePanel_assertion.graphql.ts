/**
 * @generated SignedSource<<6bfa07a0da945a2c1a091893276119db>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type SharePanel_assertion$data = {
  readonly credentialUrl: string;
  readonly id: string;
  readonly issuedOn: string;
  readonly issuerName: string;
  readonly name: string;
  readonly validUntil: string | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"ProfileSwitch_assertion">;
  readonly " $fragmentType": "SharePanel_assertion";
};
export type SharePanel_assertion$key = {
  readonly " $data"?: SharePanel_assertion$data;
  readonly " $fragmentSpreads": FragmentRefs<"SharePanel_assertion">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "SharePanel_assertion",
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
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "issuerName",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "issuedOn",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "validUntil",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "credentialUrl",
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "ProfileSwitch_assertion"
    }
  ],
  "type": "Assertion",
  "abstractKey": null
};

(node as any).hash = "4d990c8a0dfc37ad0f8241e2655916b0";

export default node;
