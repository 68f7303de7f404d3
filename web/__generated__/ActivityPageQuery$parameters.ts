/**
 * @generated SignedSource<<637eaf847c3ca9fc330aa15dc40e668a>>
 * @relayHash 0b9e9b4d4ee903f4adf8c052f11c6202
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 1367b53194fbbee626b0701cc9b43f013857e25821f765498dc0d6a98c57fec9

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityPageQuery } from './ActivityPageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "1367b53194fbbee626b0701cc9b43f013857e25821f765498dc0d6a98c57fec9",
    "metadata": {},
    "name": "ActivityPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
