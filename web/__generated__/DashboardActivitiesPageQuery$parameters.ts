/**
 * @generated SignedSource<<bd973db4d6d87a31c8caa263287b3ca6>>
 * @relayHash bb020b78ac611231ae66ef6eca33081a
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID a9b57dccb740074299410432c856b4b52492936b61b70fec77abae1d0ff0c44c

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { DashboardActivitiesPageQuery } from './DashboardActivitiesPageQuery.graphql';

const node: PreloadableConcreteRequest<DashboardActivitiesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "a9b57dccb740074299410432c856b4b52492936b61b70fec77abae1d0ff0c44c",
    "metadata": {},
    "name": "DashboardActivitiesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
