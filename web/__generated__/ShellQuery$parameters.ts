/**
 * @generated SignedSource<<d107f294cdd88e867286785d4a850ed3>>
 * @relayHash 38e8b9ff85686923c6eb5f825e286d7b
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID c03b133422d112c6447ffb32786bc04b623c5893108dcb2ec79efde4b2116ba7

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ShellQuery } from './ShellQuery.graphql';

const node: PreloadableConcreteRequest<ShellQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "c03b133422d112c6447ffb32786bc04b623c5893108dcb2ec79efde4b2116ba7",
    "metadata": {},
    "name": "ShellQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
