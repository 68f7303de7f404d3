/**
 * @generated SignedSource<<49ab191bdb9c434f2208234cf4de0ac0>>
 * @relayHash c85b790e1a6658ba1d799e22e0d01588
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 4e0bfe602ddf005d9e946e56ec816c80cf96fd2d7581ac0792326f667ed89c45

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { SearchPageQuery } from './SearchPageQuery.graphql';

const node: PreloadableConcreteRequest<SearchPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "4e0bfe602ddf005d9e946e56ec816c80cf96fd2d7581ac0792326f667ed89c45",
    "metadata": {},
    "name": "SearchPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
