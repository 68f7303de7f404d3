/**
 * @generated SignedSource<<8f6a3cd377b5da20ebcea38ac03b759e>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type BadgeActions_badge$data = {
  readonly id: string;
  readonly version: number;
  readonly viewerCanAmend: boolean;
  readonly viewerCanEdit: boolean;
  readonly viewerCanReview: boolean;
  readonly viewerCanSubmit: boolean;
  readonly " $fragmentType": "BadgeActions_badge";
};
export type BadgeActions_badge$key = {
  readonly " $data"?: BadgeActions_badge$data;
  readonly " $fragmentSpreads": FragmentRefs<"BadgeActions_badge">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "BadgeActions_badge",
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
      "name": "viewerCanEdit",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanSubmit",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReview",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanAmend",
      "storageKey": null
    }
  ],
  "type": "Badge",
  "abstractKey": null
};

(node as any).hash = "78788da0b5bc7d9571c927e7901557de";

export default node;
