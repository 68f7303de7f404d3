/**
 * @generated SignedSource<<e14831528ef646ab93f582d8a1b404b0>>
 * @relayHash 1b8d4bd2733854ec638c09883d5b48d0
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 351c86e9577bb2a59053f34e7f3b81e985538ab939c09f093ec07ae2669cb502

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { PartnersPageQuery } from './PartnersPageQuery.graphql';

const node: PreloadableConcreteRequest<PartnersPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "351c86e9577bb2a59053f34e7f3b81e985538ab939c09f093ec07ae2669cb502",
    "metadata": {},
    "name": "PartnersPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
