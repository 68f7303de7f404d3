/**
 * @generated SignedSource<<02f879b78e3ec1de6ee7d43d208db299>>
 * @relayHash 6986d55b4f674694d304f81facd0efbc
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 5c1c5c441331dcd13a8b302300c51e1bbe9f2d4c6977f8564b99f5d3c3559285

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { MyActivitiesPageQuery } from './MyActivitiesPageQuery.graphql';

const node: PreloadableConcreteRequest<MyActivitiesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "5c1c5c441331dcd13a8b302300c51e1bbe9f2d4c6977f8564b99f5d3c3559285",
    "metadata": {},
    "name": "MyActivitiesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
