/**
 * @generated SignedSource<<b15ca064ee5c01c872dd5d93c7075611>>
 * @relayHash 5affaddb2f1d274b11660c406a4b42de
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 06f28ffa7daeefb7c4cc9a12a6465a4a59898aa5fe1624fbd5d78e279c32fe3c

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { OverviewPageQuery } from './OverviewPageQuery.graphql';

const node: PreloadableConcreteRequest<OverviewPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "06f28ffa7daeefb7c4cc9a12a6465a4a59898aa5fe1624fbd5d78e279c32fe3c",
    "metadata": {},
    "name": "OverviewPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
