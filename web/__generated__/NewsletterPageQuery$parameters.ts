/**
 * @generated SignedSource<<85e3a775cb8abefccdf1ef5824d1cac8>>
 * @relayHash 14092f990c1cff008f1a9fe9540274da
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 215a96725b59eac0fffc23c78994b775d23951e6d3c16739c1c9151f3e4022c1

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { NewsletterPageQuery } from './NewsletterPageQuery.graphql';

const node: PreloadableConcreteRequest<NewsletterPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "215a96725b59eac0fffc23c78994b775d23951e6d3c16739c1c9151f3e4022c1",
    "metadata": {},
    "name": "NewsletterPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
