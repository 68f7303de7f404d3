/**
 * @generated SignedSource<<7a36c9e9cc3f080dd5cee2363895b15e>>
 * @relayHash a958950ebab7b767d18c1ebe15a2e716
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 854faab9781eba230d195ed655f1e97bbe7d125a60f89b6fb30055cc9caa1688

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityEditPageQuery } from './ActivityEditPageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityEditPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "854faab9781eba230d195ed655f1e97bbe7d125a60f89b6fb30055cc9caa1688",
    "metadata": {},
    "name": "ActivityEditPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
