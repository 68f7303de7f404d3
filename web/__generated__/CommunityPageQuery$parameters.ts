/**
 * @generated SignedSource<<fc5d4328a01dbc79c9efe41735d03f07>>
 * @relayHash 7977db10704e8122c6680f56c7b7b1f0
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 894119e25a6b315a6c7cb611a68f7e4d216193141738aeb5be5b455212090e74

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { CommunityPageQuery } from './CommunityPageQuery.graphql';

const node: PreloadableConcreteRequest<CommunityPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "894119e25a6b315a6c7cb611a68f7e4d216193141738aeb5be5b455212090e74",
    "metadata": {},
    "name": "CommunityPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
