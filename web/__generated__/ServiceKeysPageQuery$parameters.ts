/**
 * @generated SignedSource<<2bf47d9600b909ff144b98b273c89d01>>
 * @relayHash a5dffa59326a88161bc39b21d8a39e52
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 10c76e2ffd9e24a89d23a444b847f2057c74889ee33290bda186c03875b823ba

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ServiceKeysPageQuery } from './ServiceKeysPageQuery.graphql';

const node: PreloadableConcreteRequest<ServiceKeysPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "10c76e2ffd9e24a89d23a444b847f2057c74889ee33290bda186c03875b823ba",
    "metadata": {},
    "name": "ServiceKeysPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
