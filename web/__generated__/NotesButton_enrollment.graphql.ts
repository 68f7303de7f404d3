/**
 * @generated SignedSource<<e6b1074affcf5fc3de5d7404852f870b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type NotesButton_enrollment$data = {
  readonly id: string;
  readonly organiserNotes: string | null | undefined;
  readonly version: number;
  readonly viewerCanAnnotate: boolean;
  readonly " $fragmentType": "NotesButton_enrollment";
};
export type NotesButton_enrollment$key = {
  readonly " $data"?: NotesButton_enrollment$data;
  readonly " $fragmentSpreads": FragmentRefs<"NotesButton_enrollment">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "NotesButton_enrollment",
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
      "name": "organiserNotes",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanAnnotate",
      "storageKey": null
    }
  ],
  "type": "Enrollment",
  "abstractKey": null
};

(node as any).hash = "5103d282a0cd947c450d59e6b17bce2d";

export default node;
