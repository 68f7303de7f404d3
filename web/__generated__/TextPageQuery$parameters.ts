/**
 * @generated SignedSource<<ef4978b099c4c3372789ab730b7fac6e>>
 * @relayHash e886363573d3c079527c99fa7aee497f
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID cbf6e92b8129deb3662bc2ec0bbdafd8172daa8e97cde7884508b6d93dd43be8

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { TextPageQuery } from './TextPageQuery.graphql';

const node: PreloadableConcreteRequest<TextPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "cbf6e92b8129deb3662bc2ec0bbdafd8172daa8e97cde7884508b6d93dd43be8",
    "metadata": {},
    "name": "TextPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
