/**
 * @generated SignedSource<<850fa12b5eaa8446e865840d538ffa05>>
 * @relayHash f8f85ed88275162359e66c7d0bcc5943
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID e9524a2eb0930f190862175275181d4542ed85a234177a53bc7748c7bc374624

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityViewPageQuery } from './ActivityViewPageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityViewPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "e9524a2eb0930f190862175275181d4542ed85a234177a53bc7748c7bc374624",
    "metadata": {},
    "name": "ActivityViewPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
