/**
 * @generated SignedSource<<43ffde33f5d8a89865e16c64a413c280>>
 * @relayHash d1a0a4afd9a74437bb78667ac1cea150
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 2c226e0506cd147aad82b1faade2571ecf99536ff2d8f93264d6b6b731a2bb8a

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { DashboardCommunitiesPageQuery } from './DashboardCommunitiesPageQuery.graphql';

const node: PreloadableConcreteRequest<DashboardCommunitiesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "2c226e0506cd147aad82b1faade2571ecf99536ff2d8f93264d6b6b731a2bb8a",
    "metadata": {},
    "name": "DashboardCommunitiesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
