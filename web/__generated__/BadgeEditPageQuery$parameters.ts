/**
 * @generated SignedSource<<3915ee65d7f0f119cef4ffb024433164>>
 * @relayHash 0de61b6738e1bb1fc5cb345c4cb23647
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 0f253dc846eb0d92c0d235bc521ba5ee070f88165decb011e4aaf8d5343fb3d4

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { BadgeEditPageQuery } from './BadgeEditPageQuery.graphql';

const node: PreloadableConcreteRequest<BadgeEditPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "0f253dc846eb0d92c0d235bc521ba5ee070f88165decb011e4aaf8d5343fb3d4",
    "metadata": {},
    "name": "BadgeEditPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
