/**
 * @generated SignedSource<<cc772e389b19b5d8cb3b2c6f96268bb5>>
 * @relayHash a943513b517da56e0d921c818ed0f1c6
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 223d449925b99a4b6da93c91f3c91ca4a9684c83665ee1ec12616d71203f22c4

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { MembersPageQuery } from './MembersPageQuery.graphql';

const node: PreloadableConcreteRequest<MembersPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "223d449925b99a4b6da93c91f3c91ca4a9684c83665ee1ec12616d71203f22c4",
    "metadata": {},
    "name": "MembersPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
