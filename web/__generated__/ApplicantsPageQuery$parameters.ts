/**
 * @generated SignedSource<<fac4ef4f10fcbb7547378407aa0f2dcf>>
 * @relayHash 6e55f0f60bcb8ab9b1bd03fa33ee415a
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID aec75549c3501b3b7d73d83543d410e564014c1596f1c2c38c0ad676bbc88a8c

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ApplicantsPageQuery } from './ApplicantsPageQuery.graphql';

const node: PreloadableConcreteRequest<ApplicantsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "aec75549c3501b3b7d73d83543d410e564014c1596f1c2c38c0ad676bbc88a8c",
    "metadata": {},
    "name": "ApplicantsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
