/**
 * @generated SignedSource<<5dad20e279b8c78feb034cf2dc5fe2bd>>
 * @relayHash 526620906dfe5170eea90b8054dab7c6
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID d042d5f2cd63ba969619b4fd3f27cea73fa40c0834d368a07a701bb001a941eb

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { OwnProfilePageQuery } from './OwnProfilePageQuery.graphql';

const node: PreloadableConcreteRequest<OwnProfilePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "d042d5f2cd63ba969619b4fd3f27cea73fa40c0834d368a07a701bb001a941eb",
    "metadata": {},
    "name": "OwnProfilePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
