/**
 * @generated SignedSource<<cfe4bfa2866dd10e91f843c8d40f32ce>>
 * @relayHash e61ef62b75ce16022f86c254b77c2ed1
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 34bd3dbe0122f4647eef6d6c0e77747a263840a9d34a88471fc5e64eb8ae3601

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { UserRolesPageQuery } from './UserRolesPageQuery.graphql';

const node: PreloadableConcreteRequest<UserRolesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "34bd3dbe0122f4647eef6d6c0e77747a263840a9d34a88471fc5e64eb8ae3601",
    "metadata": {},
    "name": "UserRolesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
