/**
 * @generated SignedSource<<8d6bb7912e70ee48c6167ef37f7d4046>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type PersonAvatar_user$data = {
  readonly avatar: {
    readonly url: string;
  } | null | undefined;
  readonly isErased: boolean;
  readonly name: string;
  readonly surname: string;
  readonly " $fragmentType": "PersonAvatar_user";
};
export type PersonAvatar_user$key = {
  readonly " $data"?: PersonAvatar_user$data;
  readonly " $fragmentSpreads": FragmentRefs<"PersonAvatar_user">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "PersonAvatar_user",
  "selections": [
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
      "name": "surname",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "isErased",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Image",
      "kind": "LinkedField",
      "name": "avatar",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "url",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "User",
  "abstractKey": null
};

(node as any).hash = "68596497e27ab0a1ac0ac5ee9b89a48c";

export default node;
