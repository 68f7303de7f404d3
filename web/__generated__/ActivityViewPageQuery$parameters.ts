/**
 * @generated SignedSource<<5fd2105a3bd7ecc0d312179ed17df3d3>>
 * @relayHash 060f6097f76a4fce3238e67ccef0b71a
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 49087fff6190c5581c6a7f5f7f4f4d682cfd3bf48f959b8398fdc7f5d1f2c799

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityViewPageQuery } from './ActivityViewPageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityViewPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "49087fff6190c5581c6a7f5f7f4f4d682cfd3bf48f959b8398fdc7f5d1f2c799",
    "metadata": {},
    "name": "ActivityViewPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
