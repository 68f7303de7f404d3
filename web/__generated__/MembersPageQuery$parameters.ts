/**
 * @generated SignedSource<<7798f177fafa1bddb33d89f8f9422f33>>
 * @relayHash 2e41db14fbf9b360448ce0435d4efc46
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 8f8eb283266fa8090315f78c7a9a515ec968131a33c7e76374b89aa55492cc0c

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { MembersPageQuery } from './MembersPageQuery.graphql';

const node: PreloadableConcreteRequest<MembersPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "8f8eb283266fa8090315f78c7a9a515ec968131a33c7e76374b89aa55492cc0c",
    "metadata": {},
    "name": "MembersPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
