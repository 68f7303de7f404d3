/**
 * @generated SignedSource<<0ae3f9f369c4e40de5018e6e65fa32c6>>
 * @relayHash 149f331eed59ed0f6f0af7266a7d881d
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 29623ab5b563178c406093d3eb07f0a8d17576f0a31b2537a711176b1a6496f4

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { HomePageQuery } from './HomePageQuery.graphql';

const node: PreloadableConcreteRequest<HomePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "29623ab5b563178c406093d3eb07f0a8d17576f0a31b2537a711176b1a6496f4",
    "metadata": {},
    "name": "HomePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
