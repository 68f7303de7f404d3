/**
 * @generated SignedSource<<57c953235ba26dc04cf5c53d33476142>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type ApplicantActions_enrollment$data = {
  readonly assertion: {
    readonly id: string;
  } | null | undefined;
  readonly id: string;
  readonly version: number;
  readonly viewerCanConfirm: boolean;
  readonly viewerCanDecline: boolean;
  readonly viewerCanWithdraw: boolean;
  readonly " $fragmentType": "ApplicantActions_enrollment";
};
export type ApplicantActions_enrollment$key = {
  readonly " $data"?: ApplicantActions_enrollment$data;
  readonly " $fragmentSpreads": FragmentRefs<"ApplicantActions_enrollment">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ApplicantActions_enrollment",
  "selections": [
    (v0/*:: as any*/),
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
      "name": "viewerCanConfirm",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanDecline",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanWithdraw",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Assertion",
      "kind": "LinkedField",
      "name": "assertion",
      "plural": false,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    }
  ],
  "type": "Enrollment",
  "abstractKey": null
};
})();

(node as any).hash = "c46f62b55cf6818b7f8dbd6541fdb856";

export default node;
