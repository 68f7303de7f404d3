/**
 * @generated SignedSource<<48a7d3e5a1d1a0d2688735fe0a4bed4a>>
 * @relayHash 4d68f321a4a4c26cbe0e37cf4667bad6
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 6ebb09fd17fb7905bf2e88a975899a60711f7240e5ccacc171bd7ac447c49c31

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ApplicantsPageQuery } from './ApplicantsPageQuery.graphql';

const node: PreloadableConcreteRequest<ApplicantsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "6ebb09fd17fb7905bf2e88a975899a60711f7240e5ccacc171bd7ac447c49c31",
    "metadata": {},
    "name": "ApplicantsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
