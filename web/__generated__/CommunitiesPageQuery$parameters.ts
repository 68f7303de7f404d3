/**
 * @generated SignedSource<<53f661292234052f8af02946bda11425>>
 * @relayHash 13ac797ce041c79635d84e9a72811c38
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 2ed7e89c441c3bdce62dd6d54c0da3bba868a33909f1dcc5fee815ba9e4e1dfa

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { CommunitiesPageQuery } from './CommunitiesPageQuery.graphql';

const node: PreloadableConcreteRequest<CommunitiesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "2ed7e89c441c3bdce62dd6d54c0da3bba868a33909f1dcc5fee815ba9e4e1dfa",
    "metadata": {},
    "name": "CommunitiesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
