/**
 * @generated SignedSource<<4dcb3982132cb71e3e1ec25b83ef13d9>>
 * @relayHash a9441ec10f2f8aacb7350819ac25b54a
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 1ce4873747427e4ad8e6ca90d3420148d543bbc4f2859fb9774ca305575521d2

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { CommunitiesPageQuery } from './CommunitiesPageQuery.graphql';

const node: PreloadableConcreteRequest<CommunitiesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "1ce4873747427e4ad8e6ca90d3420148d543bbc4f2859fb9774ca305575521d2",
    "metadata": {},
    "name": "CommunitiesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
