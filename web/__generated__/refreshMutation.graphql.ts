/**
 * @generated SignedSource<<1a4ce64d26c259088284245f610d0789>>
 * @relayHash 5f3234d903c7ae1b521ad25f3b71be6c
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID c2e1dd636d04da7688b35857162e582631d92b4fced311deeae05df4ef131a54

import type { ConcreteRequest } from 'relay-runtime';
export type AccountRefreshTokenInput = {
  refreshToken: string;
};
export type refreshMutation$variables = {
  input: AccountRefreshTokenInput;
};
export type refreshMutation$data = {
  readonly accountRefreshToken: {
    readonly tokens: {
      readonly refreshToken: string;
      readonly token: string;
    } | null | undefined;
  } | null | undefined;
};
export type refreshMutation = {
  response: refreshMutation$data;
  variables: refreshMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "AccountRefreshTokenPayload",
    "kind": "LinkedField",
    "name": "accountRefreshToken",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "concreteType": "RefreshResponse",
        "kind": "LinkedField",
        "name": "tokens",
        "plural": false,
        "selections": [
          {
            "alias": "token",
            "args": null,
            "kind": "ScalarField",
            "name": "newAuthorizationToken",
            "storageKey": null
          },
          {
            "alias": "refreshToken",
            "args": null,
            "kind": "ScalarField",
            "name": "newRefreshToken",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "refreshMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "refreshMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "id": "c2e1dd636d04da7688b35857162e582631d92b4fced311deeae05df4ef131a54",
    "metadata": {},
    "name": "refreshMutation",
    "operationKind": "mutation",
    "text": null
  }
};
})();

(node as any).hash = "d28a866427a200bbe3877362126ca734";

export default node;
