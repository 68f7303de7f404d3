/**
 * @generated SignedSource<<d01ff6b0d28755507b15643e06590e0c>>
 * @relayHash b27a57df36b377d5167eb155ebb68d1d
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID fd15b10bc62950c3820e8aa8564e0d9f6e34a88fb9fc66236b9ca48c1cbe6abb

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ApplicantsPageQuery } from './ApplicantsPageQuery.graphql';

const node: PreloadableConcreteRequest<ApplicantsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "fd15b10bc62950c3820e8aa8564e0d9f6e34a88fb9fc66236b9ca48c1cbe6abb",
    "metadata": {},
    "name": "ApplicantsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
