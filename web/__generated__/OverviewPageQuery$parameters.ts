/**
 * @generated SignedSource<<7cb6d0e58828c46e0d31dca4a858be56>>
 * @relayHash 8745958665ed98b24cede6aaaa900418
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID e804a08a1fbd998cc12d79d57e5bb31edef3bb5d6a2dfe64da6be3ab8d052cd9

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { OverviewPageQuery } from './OverviewPageQuery.graphql';

const node: PreloadableConcreteRequest<OverviewPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "e804a08a1fbd998cc12d79d57e5bb31edef3bb5d6a2dfe64da6be3ab8d052cd9",
    "metadata": {},
    "name": "OverviewPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
