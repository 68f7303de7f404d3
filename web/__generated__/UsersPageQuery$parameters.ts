/**
 * @generated SignedSource<<ac85794d48820e645a66d71b0442c231>>
 * @relayHash b4dd1aa16067679e0ac3028c58cddf5a
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 3220752a74cd0df18556ff8301e1042e7774a3468e79c9f289dee40790ff0499

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { UsersPageQuery } from './UsersPageQuery.graphql';

const node: PreloadableConcreteRequest<UsersPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "3220752a74cd0df18556ff8301e1042e7774a3468e79c9f289dee40790ff0499",
    "metadata": {},
    "name": "UsersPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
