/**
 * @generated SignedSource<<e4152d02dbd9df71333b63075e0187fe>>
 * @relayHash 64169eec6a190f7b3d6e00353870ef03
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 30b42f0444ba535f078f794521b2b09345ad32f2292f23df83f2d99bbaf814ac

import type { ConcreteRequest } from 'relay-runtime';
export type FaqPageQuery$variables = Record<PropertyKey, never>;
export type FaqPageQuery$data = {
  readonly faq: ReadonlyArray<{
    readonly id: string;
    readonly name: {
      readonly en: string;
      readonly ro: string;
    };
    readonly questions: ReadonlyArray<{
      readonly answer: {
        readonly en: string;
        readonly ro: string;
      };
      readonly id: string;
      readonly question: {
        readonly en: string;
        readonly ro: string;
      };
    }>;
  }>;
};
export type FaqPageQuery = {
  response: FaqPageQuery$data;
  variables: FaqPageQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v1 = [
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
v2 = {
  "alias": null,
  "args": null,
  "concreteType": "FaqTopic",
  "kind": "LinkedField",
  "name": "faq",
  "plural": true,
  "selections": [
    (v0/*:: as any*/),
    {
      "alias": null,
      "args": null,
      "concreteType": "TranslatedText",
      "kind": "LinkedField",
      "name": "name",
      "plural": false,
      "selections": (v1/*:: as any*/),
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
        (v0/*:: as any*/),
        {
          "alias": null,
          "args": null,
          "concreteType": "TranslatedText",
          "kind": "LinkedField",
          "name": "question",
          "plural": false,
          "selections": (v1/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "TranslatedMarkdown",
          "kind": "LinkedField",
          "name": "answer",
          "plural": false,
          "selections": (v1/*:: as any*/),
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
    "name": "FaqPageQuery",
    "selections": [
      {
        "kind": "RequiredField",
        "field": (v2/*:: as any*/),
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
    "name": "FaqPageQuery",
    "selections": [
      (v2/*:: as any*/)
    ]
  },
  "params": {
    "id": "30b42f0444ba535f078f794521b2b09345ad32f2292f23df83f2d99bbaf814ac",
    "metadata": {},
    "name": "FaqPageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "957a53153f7268bfc75d6b1a5a8e77b0";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
