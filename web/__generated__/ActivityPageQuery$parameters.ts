/**
 * @generated SignedSource<<e6e19a3c76fbae858040eaf06b292d63>>
 * @relayHash 827151ea87d54e8f9af1c498a5d10339
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 5f2d4df7bc05d4b8b7756b6f97613e7f13e28f7c773f93ed2d55c99d21f342f8

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityPageQuery } from './ActivityPageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "5f2d4df7bc05d4b8b7756b6f97613e7f13e28f7c773f93ed2d55c99d21f342f8",
    "metadata": {},
    "name": "ActivityPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
