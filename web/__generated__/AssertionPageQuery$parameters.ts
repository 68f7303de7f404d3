/**
 * @generated SignedSource<<74e2576a16b71df0a699fd71b28db63a>>
 * @relayHash d027934d1a868e6ed4c5b9d83dffe688
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 19e9638fe4a3b3c858d732dbbc8ae08ee245207a93e674630777da58a61dd8fe

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { AssertionPageQuery } from './AssertionPageQuery.graphql';

const node: PreloadableConcreteRequest<AssertionPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "19e9638fe4a3b3c858d732dbbc8ae08ee245207a93e674630777da58a61dd8fe",
    "metadata": {},
    "name": "AssertionPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
