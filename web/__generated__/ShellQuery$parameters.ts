/**
 * @generated SignedSource<<29dbb88232d6645833017921279c1a26>>
 * @relayHash 16a9974115527b7662bc80cf9f0606a5
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID a15909754677723427652bfbd91592541828508bf4ad2d8d8af28720734b8dc2

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ShellQuery } from './ShellQuery.graphql';

const node: PreloadableConcreteRequest<ShellQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "a15909754677723427652bfbd91592541828508bf4ad2d8d8af28720734b8dc2",
    "metadata": {},
    "name": "ShellQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
