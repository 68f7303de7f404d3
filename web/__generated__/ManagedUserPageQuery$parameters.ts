/**
 * @generated SignedSource<<b00c376fd36e7b49626428c96f6dd5ae>>
 * @relayHash 7690a45f0dc2434c72b660b6982ce9e2
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 9be0ea4f2e036a2ff90197fe17e7514e475b8328c6045f9d460c6b5686275cb4

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ManagedUserPageQuery } from './ManagedUserPageQuery.graphql';

const node: PreloadableConcreteRequest<ManagedUserPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "9be0ea4f2e036a2ff90197fe17e7514e475b8328c6045f9d460c6b5686275cb4",
    "metadata": {},
    "name": "ManagedUserPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
