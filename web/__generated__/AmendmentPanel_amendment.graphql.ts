/**
 * @generated SignedSource<<ea3103a4523e9b20fd277114b8a27e20>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type AmendmentStatus = "Approved" | "PendingApproval" | "Rejected" | "Withdrawn";
import type { FragmentRefs } from "relay-runtime";
export type AmendmentPanel_amendment$data = {
  readonly changes: ReadonlyArray<{
    readonly after: ReadonlyArray<string>;
    readonly before: ReadonlyArray<string>;
    readonly field: string;
  }>;
  readonly proposedAt: string;
  readonly rejectionReason: string | null | undefined;
  readonly status: AmendmentStatus;
  readonly " $fragmentType": "AmendmentPanel_amendment";
};
export type AmendmentPanel_amendment$key = {
  readonly " $data"?: AmendmentPanel_amendment$data;
  readonly " $fragmentSpreads": FragmentRefs<"AmendmentPanel_amendment">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "AmendmentPanel_amendment",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "status",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "proposedAt",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "rejectionReason",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "FieldChange",
      "kind": "LinkedField",
      "name": "changes",
      "plural": true,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "field",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "before",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "after",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Amendment",
  "abstractKey": null
};

(node as any).hash = "b56f89f0f732856384e5aa2d1d747e8f";

export default node;
