/**
 * @generated SignedSource<<5872c212ce870c279091f9a36da8e56c>>
 * @relayHash 38d4170d5f355caafe24868bc3f1a079
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 332ad9452fd059ffac3e40ebb523953a5cd1da5a078a2e8e4debb86c7b5fdb2b

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ShellQuery } from './ShellQuery.graphql';

const node: PreloadableConcreteRequest<ShellQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "332ad9452fd059ffac3e40ebb523953a5cd1da5a078a2e8e4debb86c7b5fdb2b",
    "metadata": {},
    "name": "ShellQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
