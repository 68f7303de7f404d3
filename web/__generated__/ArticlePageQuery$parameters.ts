/**
 * @generated SignedSource<<605149f37272ddebf7e52783cb7afb6b>>
 * @relayHash c55074a7ede8eb7f8f5b0f1facfd1b1e
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID b4f6d78687481e154c4e56714f091f81062a90995d9df94fd5571343b752376f

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ArticlePageQuery } from './ArticlePageQuery.graphql';

const node: PreloadableConcreteRequest<ArticlePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "b4f6d78687481e154c4e56714f091f81062a90995d9df94fd5571343b752376f",
    "metadata": {},
    "name": "ArticlePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
