/**
 * @generated SignedSource<<feccb631b113d325a4e5e85528c43e19>>
 * @relayHash c16ce5707006ca74725ccae00171576c
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID c324da8d98149bda94db9c2362a5208b5434e43fbcfeddbcd48270706e45bb2f

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityPageQuery } from './ActivityPageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "c324da8d98149bda94db9c2362a5208b5434e43fbcfeddbcd48270706e45bb2f",
    "metadata": {},
    "name": "ActivityPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
