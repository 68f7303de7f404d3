/**
 * @generated SignedSource<<ddd97b1053393c2bc7f7a3533dd2ccc0>>
 * @relayHash 5f49542d8f52f079dcf65cca652b53b8
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 65f92b48673cef418840cc1df1ce53e2518884f0d7c002e90326c88bc0854811

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ShellQuery } from './ShellQuery.graphql';

const node: PreloadableConcreteRequest<ShellQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "65f92b48673cef418840cc1df1ce53e2518884f0d7c002e90326c88bc0854811",
    "metadata": {},
    "name": "ShellQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
