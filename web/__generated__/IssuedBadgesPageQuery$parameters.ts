/**
 * @generated SignedSource<<5724d48ac8628196038906a5ae5c9832>>
 * @relayHash 24875a60b4f757bb59fc7ae86e0d6e78
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 567255f2b657e57c4cd52e471d0fabb0f1ef678f675cb3f0c070d0227d14d7be

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { IssuedBadgesPageQuery } from './IssuedBadgesPageQuery.graphql';

const node: PreloadableConcreteRequest<IssuedBadgesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "567255f2b657e57c4cd52e471d0fabb0f1ef678f675cb3f0c070d0227d14d7be",
    "metadata": {},
    "name": "IssuedBadgesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
