/**
 * @generated SignedSource<<0cdc2603efd682caad2a1b6ee78fce1b>>
 * @relayHash d65ad86d2045bd488b593123f8fe7aa0
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 693ede29eca03158726522f7ee832d7ed4f88acf8c101c524024a290e12b229a

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ShellQuery } from './ShellQuery.graphql';

const node: PreloadableConcreteRequest<ShellQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "693ede29eca03158726522f7ee832d7ed4f88acf8c101c524024a290e12b229a",
    "metadata": {},
    "name": "ShellQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
