/**
 * @generated SignedSource<<baf3376d82859d40f8fac5ef0a4bb97a>>
 * @relayHash a5e5f6fec0faeafa61afc5160d405c8f
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID ae970ea44ceb9260131cf3a132258908c6b964875748b7a3c805282cfe049b6e

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ApplicantsPageQuery } from './ApplicantsPageQuery.graphql';

const node: PreloadableConcreteRequest<ApplicantsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "ae970ea44ceb9260131cf3a132258908c6b964875748b7a3c805282cfe049b6e",
    "metadata": {},
    "name": "ApplicantsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
