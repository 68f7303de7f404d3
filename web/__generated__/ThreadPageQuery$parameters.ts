/**
 * @generated SignedSource<<bc757be2c12187dd1fd96a64a5bb2750>>
 * @relayHash 46172202bc82063fa02660dbd30bd811
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID f1667865f8124401dd07bf269c31f3a6381a182dbe1c3817430b82634414f8f3

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ThreadPageQuery } from './ThreadPageQuery.graphql';

const node: PreloadableConcreteRequest<ThreadPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "f1667865f8124401dd07bf269c31f3a6381a182dbe1c3817430b82634414f8f3",
    "metadata": {},
    "name": "ThreadPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
