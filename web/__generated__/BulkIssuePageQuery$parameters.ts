/**
 * @generated SignedSource<<4f4a29d7ddca9c18cc0cdf9347a12b08>>
 * @relayHash d3a62a607bcc5af174a30f6ac59f7a41
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID a3138ecb79755b4e281c15c6769d18b2493903c1ddac2120825daf8f049153d1

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { BulkIssuePageQuery } from './BulkIssuePageQuery.graphql';

const node: PreloadableConcreteRequest<BulkIssuePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "a3138ecb79755b4e281c15c6769d18b2493903c1ddac2120825daf8f049153d1",
    "metadata": {},
    "name": "BulkIssuePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
