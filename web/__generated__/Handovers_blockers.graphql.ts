/**
 * @generated SignedSource<<6fb8b9d307daa659f9bbd1201138612b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ErasureDuty = "Coordinator" | "LastAdmin" | "LastOwner";
import type { FragmentRefs } from "relay-runtime";
export type Handovers_blockers$data = ReadonlyArray<{
  readonly duty: ErasureDuty;
  readonly itemId: string | null | undefined;
  readonly title: string | null | undefined;
  readonly " $fragmentType": "Handovers_blockers";
}>;
export type Handovers_blockers$key = ReadonlyArray<{
  readonly " $data"?: Handovers_blockers$data;
  readonly " $fragmentSpreads": FragmentRefs<"Handovers_blockers">;
}>;

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": {
    "plural": true
  },
  "name": "Handovers_blockers",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "duty",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "itemId",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "title",
      "storageKey": null
    }
  ],
  "type": "ErasureBlocker",
  "abstractKey": null
};

(node as any).hash = "3a2498352d43422397838449f6fa20d5";

export default node;
