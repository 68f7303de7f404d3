/**
 * @generated SignedSource<<1bea2af11fd5db65b392f8e4251ea610>>
 * @relayHash 525db16d087dfa4a3987f3c21611ea8c
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 59a0822372b1e458cce367896d502eb34457da986954fa21e4b972789cf5e49b

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { FinderPageQuery } from './FinderPageQuery.graphql';

const node: PreloadableConcreteRequest<FinderPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "59a0822372b1e458cce367896d502eb34457da986954fa21e4b972789cf5e49b",
    "metadata": {},
    "name": "FinderPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
