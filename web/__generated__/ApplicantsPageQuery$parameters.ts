/**
 * @generated SignedSource<<9f0a2cdc3ae9b633c62e27db1f30f885>>
 * @relayHash 58b761ee1a048e4b9331c0f73dec7e18
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 6b35dd332a36965c9be929b87cda8d46df931ea11bb8e4c226d6ba68e17ffe45

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ApplicantsPageQuery } from './ApplicantsPageQuery.graphql';

const node: PreloadableConcreteRequest<ApplicantsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "6b35dd332a36965c9be929b87cda8d46df931ea11bb8e4c226d6ba68e17ffe45",
    "metadata": {},
    "name": "ApplicantsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
