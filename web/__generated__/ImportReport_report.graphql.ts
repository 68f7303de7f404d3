/**
 * @generated SignedSource<<4c92ceb2ce2ee4089d22abacf99e9d22>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type CodePage = "Windows1250" | "Windows1252" | "Windows1254";
export type ImportOutcome = "Created" | "Unchanged" | "Updated";
import type { FragmentRefs } from "relay-runtime";
export type ImportReport_report$data = {
  readonly codePage: CodePage | null | undefined;
  readonly created: number;
  readonly ignoredColumns: ReadonlyArray<string>;
  readonly problemCount: number;
  readonly problems: ReadonlyArray<{
    readonly code: string;
    readonly field: string | null | undefined;
    readonly params: Record<string, string | number>;
    readonly row: number;
  }>;
  readonly rows: ReadonlyArray<{
    readonly outcome: ImportOutcome;
    readonly row: number;
    readonly summary: string;
  }>;
  readonly unchanged: number;
  readonly updated: number;
  readonly " $fragmentType": "ImportReport_report";
};
export type ImportReport_report$key = {
  readonly " $data"?: ImportReport_report$data;
  readonly " $fragmentSpreads": FragmentRefs<"ImportReport_report">;
};

const node: ReaderFragment = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "row",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "ImportReport_report",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "created",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "updated",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "unchanged",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "ignoredColumns",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "codePage",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "problemCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ImportedRow",
      "kind": "LinkedField",
      "name": "rows",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "summary",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "outcome",
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "RowProblem",
      "kind": "LinkedField",
      "name": "problems",
      "plural": true,
      "selections": [
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "field",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "code",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "params",
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "ImportReport",
  "abstractKey": null
};
})();

(node as any).hash = "d026a4c67d926787736caade5cf5d81f";

export default node;
