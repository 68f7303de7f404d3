/**
 * @generated SignedSource<<f126bb3d8aa2d4760073378c6774d8d6>>
 * @relayHash d48ebec912fcf48d45cc696012abe770
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 3e67d530c09f4461dcfa891b077e3014e5c4b3cbf50e8e98da3f26dab531e564

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { CommunityPageQuery } from './CommunityPageQuery.graphql';

const node: PreloadableConcreteRequest<CommunityPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "3e67d530c09f4461dcfa891b077e3014e5c4b3cbf50e8e98da3f26dab531e564",
    "metadata": {},
    "name": "CommunityPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
