/**
 * @generated SignedSource<<155285bd8ef4de2be35ad716e8348c75>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type TeamPanel_activity$data = {
  readonly coOrganisers: ReadonlyArray<{
    readonly id: string;
    readonly name: string;
    readonly surname: string;
    readonly " $fragmentSpreads": FragmentRefs<"Person_user">;
  }> | null | undefined;
  readonly coordinator: {
    readonly " $fragmentSpreads": FragmentRefs<"Person_user">;
  } | null | undefined;
  readonly id: string;
  readonly institutions: ReadonlyArray<{
    readonly id: string;
  }> | null | undefined;
  readonly version: number;
  readonly viewerCanHandOver: boolean;
  readonly " $fragmentType": "TeamPanel_activity";
};
export type TeamPanel_activity$key = {
  readonly " $data"?: TeamPanel_activity$data;
  readonly " $fragmentSpreads": FragmentRefs<"TeamPanel_activity">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v1 = {
  "args": null,
  "kind": "FragmentSpread",
  "name": "Person_user"
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "TeamPanel_activity",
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
      "name": "viewerCanHandOver",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "User",
      "kind": "LinkedField",
      "name": "coordinator",
      "plural": false,
      "selections": [
        (v1/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "User",
      "kind": "LinkedField",
      "name": "coOrganisers",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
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
        (v1/*:: as any*/)
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "Institution",
      "kind": "LinkedField",
      "name": "institutions",
      "plural": true,
      "selections": [
        (v0/*:: as any*/)
      ],
      "storageKey": null
    }
  ],
  "type": "Activity",
  "abstractKey": null
};
})();

(node as any).hash = "8ad07d1986b185f8b512eab5fee12bff";

export default node;
