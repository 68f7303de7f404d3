/**
 * @generated SignedSource<<a91053af16356eba3abd26faaa906dd4>>
 * @relayHash 0d2a0b2315c5d09e524499662c5ee37d
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 62a425a29043be0897b97cd38c3257705d26a20a8e028eaf2f7b7ca01e341ae1

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { WalletPageQuery } from './WalletPageQuery.graphql';

const node: PreloadableConcreteRequest<WalletPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "62a425a29043be0897b97cd38c3257705d26a20a8e028eaf2f7b7ca01e341ae1",
    "metadata": {},
    "name": "WalletPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
