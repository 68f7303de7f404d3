/**
 * @generated SignedSource<<d59ce5f2694274d650af7090f03bcb63>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ErasurePanel_user$data = {
  readonly email: string | null | undefined;
  readonly id: string;
  readonly viewerCanErase: boolean;
  readonly " $fragmentType": "ErasurePanel_user";
};
export type ErasurePanel_user$key = {
  readonly " $data"?: ErasurePanel_user$data;
  readonly " $fragmentSpreads": FragmentRefs<"ErasurePanel_user">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ErasurePanel_user",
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
      "name": "email",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanErase",
      "storageKey": null
    }
  ],
  "type": "User",
  "abstractKey": null
};

(node as any).hash = "d0013b52ff2b7c79f6e1fd6f85480769";

export default node;
