/**
 * @generated SignedSource<<7f450e2158e221d0a8ed977f63e18eec>>
 * @relayHash a619d26225fc7baf9d95e725952b49d4
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID e0e2eccf4a42a4309bfb9e9405fae74435c8c4fd7538ba90cee198708c667514

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { UpdatePasswordPageQuery } from './UpdatePasswordPageQuery.graphql';

const node: PreloadableConcreteRequest<UpdatePasswordPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "e0e2eccf4a42a4309bfb9e9405fae74435c8c4fd7538ba90cee198708c667514",
    "metadata": {},
    "name": "UpdatePasswordPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
