/**
 * @generated SignedSource<<ff03cac9146dbbad51e6c5640605c60b>>
 * @relayHash 75a8bbbfb548604a34211829b4d64077
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 004e608030b51d13d2bb3e408d87fccf37761fc214079887925f9ba9f86640ec

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { HomePageQuery } from './HomePageQuery.graphql';

const node: PreloadableConcreteRequest<HomePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "004e608030b51d13d2bb3e408d87fccf37761fc214079887925f9ba9f86640ec",
    "metadata": {},
    "name": "HomePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
