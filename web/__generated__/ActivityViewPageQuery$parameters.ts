/**
 * @generated SignedSource<<6cfe463ee2d371d6020dbd4d4728e053>>
 * @relayHash 39d46f5cee1cf69f8d302ba4cd0c1904
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 9f6119efadce898e7dc633b5089b08664b516450b0681cbd39892fec179a0f38

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityViewPageQuery } from './ActivityViewPageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityViewPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "9f6119efadce898e7dc633b5089b08664b516450b0681cbd39892fec179a0f38",
    "metadata": {},
    "name": "ActivityViewPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
