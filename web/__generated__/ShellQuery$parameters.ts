/**
 * @generated SignedSource<<d4a071286f36d5e4b21db1f0fa1682e2>>
 * @relayHash fed343c063a61d988044735763041da8
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 57d500f9f7909733a0073683c4e5d822b0700dfbf303e67adb793dfe8aaf0ac8

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ShellQuery } from './ShellQuery.graphql';

const node: PreloadableConcreteRequest<ShellQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "57d500f9f7909733a0073683c4e5d822b0700dfbf303e67adb793dfe8aaf0ac8",
    "metadata": {},
    "name": "ShellQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
