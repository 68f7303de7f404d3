/**
 * @generated SignedSource<<bdaf7b4b1d6a1e5dc2ef9cdd983cc0c6>>
 * @relayHash c17b01be3eab1f8052c160fbbfa4a73b
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID d8ad55ddde6cac4f96ac56dc3c0333254895e851ad2bb29f2ab0855a572bee5b

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { OverviewPageQuery } from './OverviewPageQuery.graphql';

const node: PreloadableConcreteRequest<OverviewPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "d8ad55ddde6cac4f96ac56dc3c0333254895e851ad2bb29f2ab0855a572bee5b",
    "metadata": {},
    "name": "OverviewPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
