/**
 * @generated SignedSource<<3e0ef8f246927cf748b134fce809017d>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ApplicationStatus = "Closed" | "Full" | "NotYetOpen" | "Open";
import type { FragmentRefs } from "relay-runtime";
export type Availability_activity$data = {
  readonly applicationStatus: ApplicationStatus;
  readonly cancelledAt: string | null | undefined;
  readonly offerEndDate: string | null | undefined;
  readonly offerStartDate: string | null | undefined;
  readonly placesLeft: number | null | undefined;
  readonly " $fragmentType": "Availability_activity";
};
export type Availability_activity$key = {
  readonly " $data"?: Availability_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"Availability_activity">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Availability_activity",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "applicationStatus",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "offerStartDate",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "offerEndDate",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "placesLeft",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "cancelledAt",
      "storageKey": null
    }
  ],
  "type": "Activity",
  "abstractKey": null
};

(node as any).hash = "f038220138115224856d7fc01b4146b8";

export default node;
