/**
 * @generated SignedSource<<f921d4e7fe36528a5c23c1faf8739629>>
 * @relayHash a779507a97f992445cf5edd1ff3a9abd
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 4204dafef2c2044df6f738f37dc533782548c2f56ff692b44fb5ad1019f0ddce

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { IssuerPageQuery } from './IssuerPageQuery.graphql';

const node: PreloadableConcreteRequest<IssuerPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "4204dafef2c2044df6f738f37dc533782548c2f56ff692b44fb5ad1019f0ddce",
    "metadata": {},
    "name": "IssuerPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
