/**
 * @generated SignedSource<<4ac11fefbe2fcd9e322cd4e0f620c36d>>
 * @relayHash b7f36d94b5725b623581523cf97870e7
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID be3fdd8f9a1d80c7a820b3f02845a6807a0b97951ca2ea9f258ab92c79bb869b

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityViewPageQuery } from './ActivityViewPageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityViewPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "be3fdd8f9a1d80c7a820b3f02845a6807a0b97951ca2ea9f258ab92c79bb869b",
    "metadata": {},
    "name": "ActivityViewPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
