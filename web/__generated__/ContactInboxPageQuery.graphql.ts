/**
 * @generated SignedSource<<2a76863ce432e2c29553e90db7fb5f5e>>
 * @relayHash 8fb2f7973141be3f65f2d15bd87d9534
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID cd918f3fd9e08e854ea988dfccc58c3db9262f728e032d600fd5a5671c58b355

import type { ConcreteRequest } from 'relay-runtime';
export type ContactInboxPageQuery$variables = {
  isHandled?: boolean | null | undefined;
  page?: number | null | undefined;
  pageSize?: number | null | undefined;
};
export type ContactInboxPageQuery$data = {
  readonly contactMessages: {
    readonly nodes: ReadonlyArray<{
      readonly createdAt: string;
      readonly email: string;
      readonly id: string;
      readonly isHandled: boolean;
      readonly message: string;
      readonly name: string;
      readonly subject: string;
    }>;
    readonly totalCount: number;
  };
};
export type ContactInboxPageQuery = {
  response: ContactInboxPageQuery$data;
  variables: ContactInboxPageQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "isHandled"
},
v1 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "page"
},
v2 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "pageSize"
},
v3 = {
  "alias": null,
  "args": [
    {
      "fields": [
        {
          "kind": "Variable",
          "name": "isHandled",
          "variableName": "isHandled"
        }
      ],
      "kind": "ObjectValue",
      "name": "filter"
    },
    {
      "kind": "Variable",
      "name": "first",
      "variableName": "pageSize"
    },
    {
      "kind": "Variable",
      "name": "page",
      "variableName": "page"
    }
  ],
  "concreteType": "ContactMessageConnection",
  "kind": "LinkedField",
  "name": "contactMessages",
  "plural": false,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "totalCount",
      "storageKey": null
    },
    {
      "alias": null,
      "args": null,
      "concreteType": "ContactMessage",
      "kind": "LinkedField",
      "name": "nodes",
      "plural": true,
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
          "name": "name",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "email",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "subject",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "message",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "createdAt",
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "kind": "ScalarField",
          "name": "isHandled",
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
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "ContactInboxPageQuery",
    "selections": [
      {
        "kind": "RequiredField",
        "field": (v3/*:: as any*/),
        "action": "THROW"
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [
      (v1/*:: as any*/),
      (v2/*:: as any*/),
      (v0/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "ContactInboxPageQuery",
    "selections": [
      (v3/*:: as any*/)
    ]
  },
  "params": {
    "id": "cd918f3fd9e08e854ea988dfccc58c3db9262f728e032d600fd5a5671c58b355",
    "metadata": {},
    "name": "ContactInboxPageQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "7252cf46eddd439cdea7bf2edb3e43b9";

import { PreloadableQueryRegistry } from 'relay-runtime';
PreloadableQueryRegistry.set(node.params.id, node);

export default node;
