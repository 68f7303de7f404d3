/**
 * @generated SignedSource<<0079ac68a1f1490a7293dfeed00a8285>>
 * @relayHash cd3635916e7a40159b84f29e18b82907
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID cd1d8884513407c28694c10ed3e9a5a554f68a99fdfa53ec46c834dcbd032de1

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { PendingBadgesPageQuery } from './PendingBadgesPageQuery.graphql';

const node: PreloadableConcreteRequest<PendingBadgesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "cd1d8884513407c28694c10ed3e9a5a554f68a99fdfa53ec46c834dcbd032de1",
    "metadata": {},
    "name": "PendingBadgesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
