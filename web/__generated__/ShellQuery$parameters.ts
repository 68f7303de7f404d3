/**
 * @generated SignedSource<<6eb149930277a6a837986b0d0a3faade>>
 * @relayHash 21ba36a97b7d8ceb1e036cb48a074db5
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID c6a024b4cb63a2669344a2067e398368bd8ed1c151c1f2f6884c62350c651a05

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ShellQuery } from './ShellQuery.graphql';

const node: PreloadableConcreteRequest<ShellQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "c6a024b4cb63a2669344a2067e398368bd8ed1c151c1f2f6884c62350c651a05",
    "metadata": {},
    "name": "ShellQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
