/**
 * @generated SignedSource<<6a060b08fd364e7fba46d563641a8701>>
 * @relayHash b25697a3579b7188396b09735e9d6832
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID d4e324f3e023e8e0e80c1ec655a288777c95f4b3cc256cc6480ef7a55263ab6c

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ThreadPageQuery } from './ThreadPageQuery.graphql';

const node: PreloadableConcreteRequest<ThreadPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "d4e324f3e023e8e0e80c1ec655a288777c95f4b3cc256cc6480ef7a55263ab6c",
    "metadata": {},
    "name": "ThreadPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
