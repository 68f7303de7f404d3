/**
 * @generated SignedSource<<656f996bfdced3fa710700144ff2c2ff>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type OrganiserActions_enrollment$data = {
  readonly assertion: {
    readonly id: string;
  } | null | undefined;
  readonly id: string;
  readonly version: number;
  readonly viewerCanAccept: boolean;
  readonly viewerCanIssueAssertion: boolean;
  readonly viewerCanMarkAbsent: boolean;
  readonly viewerCanMarkParticipated: boolean;
  readonly viewerCanReject: boolean;
  readonly " $fragmentSpreads": FragmentRefs<"IssueDialog_enrollment">;
  readonly " $fragmentType": "OrganiserActions_enrollment";
};
export type OrganiserActions_enrollment$key = {
  readonly " $data"?: OrganiserActions_enrollment$data;
  readonly " $fragmentSpreads": FragmentRefs<"OrganiserActions_enrollment">;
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
  "name": "OrganiserActions_enrollment",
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
      "name": "viewerCanAccept",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanReject",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanMarkParticipated",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanMarkAbsent",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanIssueAssertion",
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
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "IssueDialog_enrollment"
    }
  ],
  "type": "Enrollment",
  "abstractKey": null
};
})();

(node as any).hash = "4897ce08490119b9e04e788794dc9aed";

export default node;
