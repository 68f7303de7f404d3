/**
 * @generated SignedSource<<057415e286c62310daa8b52254ea8381>>
 * @relayHash 354f912e9542d6b6a58bc20dbae1bf20
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 465d0cf9c3715e87e74fe582bba277481def12ec80c38f23b6aeaad795b9f348

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { WalletPageQuery } from './WalletPageQuery.graphql';

const node: PreloadableConcreteRequest<WalletPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "465d0cf9c3715e87e74fe582bba277481def12ec80c38f23b6aeaad795b9f348",
    "metadata": {},
    "name": "WalletPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
