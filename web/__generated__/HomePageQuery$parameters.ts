/**
 * @generated SignedSource<<7684e3df97f77be49045f69ae2f0c2e3>>
 * @relayHash 9cbcc16c9cded5745304a795f0f30007
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID e46a519e610c46d26ad38ce8fab7b81746ec8abc9eecd4ecb6247db6a34cafa5

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { HomePageQuery } from './HomePageQuery.graphql';

const node: PreloadableConcreteRequest<HomePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "e46a519e610c46d26ad38ce8fab7b81746ec8abc9eecd4ecb6247db6a34cafa5",
    "metadata": {},
    "name": "HomePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
