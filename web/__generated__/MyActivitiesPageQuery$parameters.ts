/**
 * @generated SignedSource<<cbe590dd0098efc2a58c40f3b3b6b4a3>>
 * @relayHash 4bc4e7af5a8b1c5715d2ce9b970e8310
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID a19ff1aff1b7b1c6643ff6fb72996727d3611986cb1b89fb8f8a9f2a8beb8ec4

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { MyActivitiesPageQuery } from './MyActivitiesPageQuery.graphql';

const node: PreloadableConcreteRequest<MyActivitiesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "a19ff1aff1b7b1c6643ff6fb72996727d3611986cb1b89fb8f8a9f2a8beb8ec4",
    "metadata": {},
    "name": "MyActivitiesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
