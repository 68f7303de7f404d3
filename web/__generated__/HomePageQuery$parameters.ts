/**
 * @generated SignedSource<<44c348955fef72fff5ba732c852c7f08>>
 * @relayHash 92148ce1f59280fb2b67733f2e14051c
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 3eb9d55af607c343567bd558df4da280adfc848490551e07bbd6111f0e527ab6

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { HomePageQuery } from './HomePageQuery.graphql';

const node: PreloadableConcreteRequest<HomePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "3eb9d55af607c343567bd558df4da280adfc848490551e07bbd6111f0e527ab6",
    "metadata": {},
    "name": "HomePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
