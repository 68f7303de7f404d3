/**
 * @generated SignedSource<<d5f1e26767f85a8ff6ff751eb2c7701b>>
 * @relayHash 02b69736283a633f73f552f5cd7ad3de
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID f1c3387e6a20772999b75c85762395903c5543f1c74cadf079140d4a076f580c

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ArticlePageQuery } from './ArticlePageQuery.graphql';

const node: PreloadableConcreteRequest<ArticlePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "f1c3387e6a20772999b75c85762395903c5543f1c74cadf079140d4a076f580c",
    "metadata": {},
    "name": "ArticlePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
