/**
 * @generated SignedSource<<7564f9f9c96c3ba053f57ba2e1567363>>
 * @relayHash 9c6f6fcfd7da2fffcac3c769d1cacc2a
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID f13c254c56dffa140a92c1f9df5606eaea0c843636d12a5b8aa5499d818d4386

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { PendingBadgesPageQuery } from './PendingBadgesPageQuery.graphql';

const node: PreloadableConcreteRequest<PendingBadgesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "f13c254c56dffa140a92c1f9df5606eaea0c843636d12a5b8aa5499d818d4386",
    "metadata": {},
    "name": "PendingBadgesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
