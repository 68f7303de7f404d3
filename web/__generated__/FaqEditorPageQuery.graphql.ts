/**
 * @generated SignedSource<<43b3a49f6c1da4c79a0a204f72a41547>>
 * @relayHash b462e07149c833377b8127de6980427b
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID a4f0172337235479551c76fa0ae1cc7170f75d84675493a8e76cbdfaa5e69f41

import type { ConcreteRequest } from 'relay-runtime';
export type FaqEditorPageQuery$variables = Record<PropertyKey, never>;
export type FaqEditorPageQuery$data = {
  readonly faq: ReadonlyArray<{
    readonly id: string;
    readonly name: {
      readonly en: string;
      readonly ro: string;
    };
    readonly order: number;
    readonly questions: ReadonlyArray<{
      readonly answer: {
        readonly en: string;
        readonly ro: string;
      };
      readonly id: string;
      readonly order: number;
      readonly question: {
        readonly en: string;
        readonly ro: string;
      };
      readonly version: number;
    }>;
    readonly version: number;
  }>;
  readonly site: {
    readonly viewerCanManageContent: boolean;
  };
};
export type FaqEditorPageQuery = {
  response: FaqEditorPageQuery$data;
  variables: FaqEditorPageQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "concreteType": "Site",
  "kind": "LinkedField",
  "name": "site",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "viewerCanManageContent",
      "storageKey": null
    }
  ],
  "storageKey": null
},
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "version",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "order",
  "storageKey": null
},
v4 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "en",
    "storageKey": null
  },
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "ro",
    "storageKey": null
  }
],
v5 = {
  "alias": null,
  "args": null,
  "concreteType": "FaqTopic",
  "kind": "LinkedField",
  "name": "faq",
  "plural": true,
  "selections": [
    (v1/*:: as any*/),
    (v2/*:: as any*/),
    (v3/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "concreteType": "TranslatedText",
      "kind": "LinkedField",
      "name": "name",
      "plural": false,
      "selections": (v4/*:: as any*/),
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "FaqQuestion",
      "kind": "LinkedField",
      "name": "questions",
      "plural": true,
      "selections": [
        (v1/*:: as any*/),
        (v2/*:: as any*/),
        (v3/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "concreteType": "TranslatedText",
          "kind": "LinkedField",
          "name": "question",
          "plural": false,
          "selections": (v4/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "TranslatedMarkdown",
          "kind": "LinkedField",
          "name": "answer",
          "plural": false,
          "selections": (v4/*:: as any*/),
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "FaqEditorPageQuery",
    "selections": [
      {
        "kind": "RequiredField",
        "field": (v0/*:: as any*/),
        "action": "THROW"
      },
      {
        "kind": "RequiredField",
        "field": (v5/*:: as any*/),
        "action": "THROW"
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "FaqEditorPageQuery",
    "selections": [
      (v0/*:: as any*/),
      (v5/*:: as any*/)
    ]
  },
  "params": {
    "id": "a4f0172337235479551c76fa0ae1cc7170f75d84675493a8e76cbdfaa5e69f41",
    "metadata": {},
    "name": "FaqEditorPageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "3fe6c87e7c0c61618123161078c0029b";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
