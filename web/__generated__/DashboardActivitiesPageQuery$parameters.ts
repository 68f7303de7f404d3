/**
 * @generated SignedSource<<60bba19c65aa48cf52527860b382cba2>>
 * @relayHash db115501da29b3f591b53c8b6a0f0a67
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 8e80ac9cde437b65f462c82034b94d0b43913acc8b58befa34a3b4cd55e0124b

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { DashboardActivitiesPageQuery } from './DashboardActivitiesPageQuery.graphql';

const node: PreloadableConcreteRequest<DashboardActivitiesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "8e80ac9cde437b65f462c82034b94d0b43913acc8b58befa34a3b4cd55e0124b",
    "metadata": {},
    "name": "DashboardActivitiesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
