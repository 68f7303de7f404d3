/**
 * @generated SignedSource<<308c7cb49405492cb2431194c4dced65>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ReaderFragment } from 'relay-runtime';
export type ChartName = "ApplicationsByGoal" | "ApplicationsByInstitution" | "ApplicationsByMonth" | "BadgesByMonth" | "Mobility";
import type { FragmentRefs } from "relay-runtime";
export type Charts_query$data = {
  readonly charts: ReadonlyArray<{
    readonly name: ChartName;
    readonly rows: ReadonlyArray<{
      readonly count: number;
      readonly label: string;
    }>;
  }> | null | undefined;
  readonly " $fragmentType": "Charts_query";
};
export type Charts_query$key = {
  readonly " $data"?: Charts_query$data;
  readonly " $fragmentSpreads": FragmentRefs<"Charts_query">;
};

const node: ReaderFragment = {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Charts_query",
  "selections": [
    {
      "alias": null,
      "args": null,
      "concreteType": "Chart",
      "kind": "LinkedField",
      "name": "charts",
      "plural": true,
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
          "concreteType": "ChartRow",
          "kind": "LinkedField",
          "name": "rows",
          "plural": true,
          "selections": [
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "label",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "count",
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Query",
  "abstractKey": null
};

(node as any).hash = "32c4dd598b5ed900d13ac5c182435497";

export default node;
