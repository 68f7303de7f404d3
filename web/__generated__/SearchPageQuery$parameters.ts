/**
 * @generated SignedSource<<56634431a72146311a205984091f137e>>
 * @relayHash e4325acefc22116d31fdf92c178b5437
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID c50baf6a2a02d8f53cb26355d716b3920561bd2936889a6db94e588f51ab918a

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { SearchPageQuery } from './SearchPageQuery.graphql';

const node: PreloadableConcreteRequest<SearchPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "c50baf6a2a02d8f53cb26355d716b3920561bd2936889a6db94e588f51ab918a",
    "metadata": {},
    "name": "SearchPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
