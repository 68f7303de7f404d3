/**
 * @generated SignedSource<<bec083067c7d2ceb500cfc257d7fb831>>
 * @relayHash a72e6ee475c73332e80aeda81b3c2c63
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID aa5026bfd84c3446c0e407e74be19f2fc8e0e1fbd44b3f06cce47b1b929e6550

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ManagedUserPageQuery } from './ManagedUserPageQuery.graphql';

const node: PreloadableConcreteRequest<ManagedUserPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "aa5026bfd84c3446c0e407e74be19f2fc8e0e1fbd44b3f06cce47b1b929e6550",
    "metadata": {},
    "name": "ManagedUserPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
