/**
 * @generated SignedSource<<5ac50b7d9a653bdf5aa8725795dc54da>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ActivityStatus = "Approved" | "Draft" | "PendingApproval" | "Rejected";
import type { FragmentRefs } from "relay-runtime";
export type OrganisingActions_activity$data = {
  readonly community: {
    readonly viewerCanCreateActivity: boolean;
  } | null | undefined;
  readonly id: string;
  readonly status: ActivityStatus;
  readonly version: number;
  readonly viewerCanAmend: boolean;
  readonly viewerCanCancel: boolean;
  readonly viewerCanDelete: boolean;
  readonly viewerCanManage: boolean;
  readonly " $fragmentType": "OrganisingActions_activity";
};
export type OrganisingActions_activity$key = {
  readonly " $data"?: OrganisingActions_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"OrganisingActions_activity">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "OrganisingActions_activity",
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
      "name": "version",
      "storageKey": null
    },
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
      "name": "viewerCanManage",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanAmend",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanCancel",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanDelete",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Community",
      "kind": "LinkedField",
      "name": "community",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "viewerCanCreateActivity",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Activity",
  "abstractKey": null
};

(node as any).hash = "580f74102ca74aefb94e1ffd8fe7e102";

export default node;
