/**
 * @generated SignedSource<<84bb941ab76f5a57e7f65bca3256449a>>
 * @relayHash fbe78894cc26ae23598be207dabbde4a
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 605935cbb606d08a662d94c781f9a445363a8a9ab93b5699936e9f96b85e39b0

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ApplicantsPageQuery } from './ApplicantsPageQuery.graphql';

const node: PreloadableConcreteRequest<ApplicantsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "605935cbb606d08a662d94c781f9a445363a8a9ab93b5699936e9f96b85e39b0",
    "metadata": {},
    "name": "ApplicantsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
