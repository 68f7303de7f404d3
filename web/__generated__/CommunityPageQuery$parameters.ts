/**
 * @generated SignedSource<<01243e6d04a867bf806794bacb5957ed>>
 * @relayHash 57fad3befa5fcad57219955f9f2e2f8d
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 53820fd5a5407812fc1237633a27175de2161a0702a80d60589a40eae3a7e3ee

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { CommunityPageQuery } from './CommunityPageQuery.graphql';

const node: PreloadableConcreteRequest<CommunityPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "53820fd5a5407812fc1237633a27175de2161a0702a80d60589a40eae3a7e3ee",
    "metadata": {},
    "name": "CommunityPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
