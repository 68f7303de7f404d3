/**
 * @generated SignedSource<<a82c4b2b5a98c49a2d3c28091088253e>>
 * @relayHash 154298fec4500c6ca035c1a6f2d8ff13
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID aa2e0042a52162c53f81151874086cb3064f06775e3214ac2f80fd93afd80ec7

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { OverviewPageQuery } from './OverviewPageQuery.graphql';

const node: PreloadableConcreteRequest<OverviewPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "aa2e0042a52162c53f81151874086cb3064f06775e3214ac2f80fd93afd80ec7",
    "metadata": {},
    "name": "OverviewPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
