/**
 * @generated SignedSource<<be407202a2e13445377d634a6bde03c3>>
 * @relayHash 87f9a1fa3f2e3a7d087ff2fed6f58f40
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 5772385aa3313e566c847ec59c2a0ae55a68a78ac21f4768218b135433c9b603

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { OverviewPageQuery } from './OverviewPageQuery.graphql';

const node: PreloadableConcreteRequest<OverviewPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "5772385aa3313e566c847ec59c2a0ae55a68a78ac21f4768218b135433c9b603",
    "metadata": {},
    "name": "OverviewPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
