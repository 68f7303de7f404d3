/**
 * @generated SignedSource<<177ea839a7fcd1c5b174d1512000c4b4>>
 * @relayHash 7748c37d971fc9ca6d2bd59944e61869
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 8e714d5b4b1fe3722844ee3cd0bb825bcb1b1cdb36281d37af6e6839475ffb1d

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityPageQuery } from './ActivityPageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "8e714d5b4b1fe3722844ee3cd0bb825bcb1b1cdb36281d37af6e6839475ffb1d",
    "metadata": {},
    "name": "ActivityPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
