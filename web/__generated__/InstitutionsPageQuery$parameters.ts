/**
 * @generated SignedSource<<5db3c207e3a763ebd6800960ceced5bb>>
 * @relayHash 79d45c98041ecf8f53d0d44e8aae240f
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID e2bd8152633759f08647d3c75d250d41e241d21d1404c2a1d26a6dd910f5df73

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { InstitutionsPageQuery } from './InstitutionsPageQuery.graphql';

const node: PreloadableConcreteRequest<InstitutionsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "e2bd8152633759f08647d3c75d250d41e241d21d1404c2a1d26a6dd910f5df73",
    "metadata": {},
    "name": "InstitutionsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
