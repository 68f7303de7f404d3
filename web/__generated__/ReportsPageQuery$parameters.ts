/**
 * @generated SignedSource<<59c7eb9edbb8fae87f5e8d8b981f7291>>
 * @relayHash ed6d46e9f83dd78d8d7a560fcb082f34
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID fa021c7eceb24b817218691cbeccdd904c796e8c2397c4cfef5098d8663e57ec

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ReportsPageQuery } from './ReportsPageQuery.graphql';

const node: PreloadableConcreteRequest<ReportsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "fa021c7eceb24b817218691cbeccdd904c796e8c2397c4cfef5098d8663e57ec",
    "metadata": {},
    "name": "ReportsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
