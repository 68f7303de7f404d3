/**
 * @generated SignedSource<<ca1badd766876fbb5b0f60d6adeee229>>
 * @relayHash 811aa0387545be10a3bff04661a3a044
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 57b7e757baeeb4d4db62c4a73762cd3a2a761cb51d309281f352f8f6ceb19bfa

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityCreatePageQuery } from './ActivityCreatePageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityCreatePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "57b7e757baeeb4d4db62c4a73762cd3a2a761cb51d309281f352f8f6ceb19bfa",
    "metadata": {},
    "name": "ActivityCreatePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
