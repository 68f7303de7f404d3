/**
 * @generated SignedSource<<46de028ec0d77ebe3e6cef4cdd6de35d>>
 * @relayHash 9d8412fb4c3ed2e80af87b649a8c67a8
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID a3ba7a24212fa1cac4d1d64e50ec9bda726d88e6e4842efa8351b45cd43bbffa

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { CommunityCreatePageQuery } from './CommunityCreatePageQuery.graphql';

const node: PreloadableConcreteRequest<CommunityCreatePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "a3ba7a24212fa1cac4d1d64e50ec9bda726d88e6e4842efa8351b45cd43bbffa",
    "metadata": {},
    "name": "CommunityCreatePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
