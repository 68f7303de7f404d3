/**
 * @generated SignedSource<<d46317903c296c1cfe6b90ef07df3918>>
 * @relayHash ce3a434df8991c5ddd9dc73c72e8de87
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 843b15a4aea39cfc07e5d6252aba08ba688d05773bcafa092209ea260f703f3d

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityPageQuery } from './ActivityPageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "843b15a4aea39cfc07e5d6252aba08ba688d05773bcafa092209ea260f703f3d",
    "metadata": {},
    "name": "ActivityPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
