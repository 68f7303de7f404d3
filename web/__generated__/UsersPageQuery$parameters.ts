/**
 * @generated SignedSource<<ed64887cf3003180eae34fa667f26074>>
 * @relayHash ded53634fbf2de299767b295eb130e40
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 7385a1ba85db53eafe8811e62891c7d5650454f242f9bf433c71eae4361de1c4

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { UsersPageQuery } from './UsersPageQuery.graphql';

const node: PreloadableConcreteRequest<UsersPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "7385a1ba85db53eafe8811e62891c7d5650454f242f9bf433c71eae4361de1c4",
    "metadata": {},
    "name": "UsersPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
