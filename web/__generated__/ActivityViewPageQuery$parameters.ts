/**
 * @generated SignedSource<<2258d8dadb0a84cb223dab088a273064>>
 * @relayHash 6e08f066942e88b0a1331259e5ec2907
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID c8cccc22053ad781fe1ecfdabfdc9324b7eb3a3a36e44365520e3adc0177ef87

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityViewPageQuery } from './ActivityViewPageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityViewPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "c8cccc22053ad781fe1ecfdabfdc9324b7eb3a3a36e44365520e3adc0177ef87",
    "metadata": {},
    "name": "ActivityViewPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
