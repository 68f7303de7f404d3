/**
 * @generated SignedSource<<8209bef403adec2cbfdb8530936d1d18>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type InstitutionForm_institution$data = {
  readonly additionalKnownDomains: ReadonlyArray<string>;
  readonly city: string;
  readonly country: string;
  readonly domain: string;
  readonly id: string;
  readonly latitude: number;
  readonly logo: {
    readonly fileId: string;
  } | null | undefined;
  readonly longitude: number;
  readonly name: string;
  readonly timeZone: string;
  readonly version: number;
  readonly " $fragmentType": "InstitutionForm_institution";
};
export type InstitutionForm_institution$key = {
  readonly " $data"?: InstitutionForm_institution$data;
  readonly " $fragmentSpreads": FragmentRefs<"InstitutionForm_institution">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "InstitutionForm_institution",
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
      "name": "name",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "domain",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "additionalKnownDomains",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "city",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "country",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "latitude",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "longitude",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "timeZone",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Image",
      "kind": "LinkedField",
      "name": "logo",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "fileId",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Institution",
  "abstractKey": null
};

(node as any).hash = "37e4828c1056fffc0312f33390a5814f";

export default node;
