/**
 * @generated SignedSource<<ce321044dd73083b96c6cb616c565489>>
 * @relayHash 1e82c511a33a231833b8631b1e937e0e
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 0d6c599a9448b1a7a03ac5408580a51f226a3196d1f6179f99d40777bdbf5399

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { WalletPageQuery } from './WalletPageQuery.graphql';

const node: PreloadableConcreteRequest<WalletPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "0d6c599a9448b1a7a03ac5408580a51f226a3196d1f6179f99d40777bdbf5399",
    "metadata": {},
    "name": "WalletPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
