/**
 * @generated SignedSource<<0cf10cdb0800b8983b0270df7ec73acf>>
 * @relayHash 80d6482039f1d4a1a994a073d486b718
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 33682d4b32b6b69d8c98938be4a9f3f887039ee17af94848b707d5d07866927a

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ReportsPageQuery } from './ReportsPageQuery.graphql';

const node: PreloadableConcreteRequest<ReportsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "33682d4b32b6b69d8c98938be4a9f3f887039ee17af94848b707d5d07866927a",
    "metadata": {},
    "name": "ReportsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
