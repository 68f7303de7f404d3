/**
 * @generated SignedSource<<523a1f9f48312dfac210484dce769ba7>>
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

(node as any).hash = "e3dc23cc48f9791c5e6de64969be17ba";

export default node;
