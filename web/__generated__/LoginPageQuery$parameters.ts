/**
 * @generated SignedSource<<390f5758ded0e799a9844666ce274432>>
 * @relayHash 8aae41a9be64e156c2a3b029370575cf
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID edb79886d27425f9b4a562534060d7e6238241c8f976fda55e0ee3b9ed101e6a

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { LoginPageQuery } from './LoginPageQuery.graphql';

const node: PreloadableConcreteRequest<LoginPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "edb79886d27425f9b4a562534060d7e6238241c8f976fda55e0ee3b9ed101e6a",
    "metadata": {},
    "name": "LoginPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
