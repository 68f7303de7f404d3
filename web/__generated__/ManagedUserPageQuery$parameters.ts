/**
 * @generated SignedSource<<f6c6dd8e1bf24860e25767ec26345889>>
 * @relayHash 21c503c8224e2e347045ec82d9283c5d
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 91b0b6c9cc38ff53c69a23e71bcde2e3af4a5cb07100d00c76be1bc06b78c67b

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ManagedUserPageQuery } from './ManagedUserPageQuery.graphql';

const node: PreloadableConcreteRequest<ManagedUserPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "91b0b6c9cc38ff53c69a23e71bcde2e3af4a5cb07100d00c76be1bc06b78c67b",
    "metadata": {},
    "name": "ManagedUserPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
