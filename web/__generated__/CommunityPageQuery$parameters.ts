/**
 * @generated SignedSource<<bd3473265c792c9d25199e5f58717527>>
 * @relayHash 9b8d9f3c8e7fa70c995eb71074d09eae
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 29a4cb2c4519a26c611e1a215973b384e084d033ae3be0bce3858543e2c970f1

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { CommunityPageQuery } from './CommunityPageQuery.graphql';

const node: PreloadableConcreteRequest<CommunityPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "29a4cb2c4519a26c611e1a215973b384e084d033ae3be0bce3858543e2c970f1",
    "metadata": {},
    "name": "CommunityPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
