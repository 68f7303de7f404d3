/**
 * @generated SignedSource<<0cf53a71d3bb3d859d9467b7c48561d3>>
 * @relayHash 8d1839cab034aaded58f745e2b7daad9
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 6c1376e2f8b770ef2a69da58bf55bdb773188f276837c38073742bfe2b832dfa

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { BadgeEditPageQuery } from './BadgeEditPageQuery.graphql';

const node: PreloadableConcreteRequest<BadgeEditPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "6c1376e2f8b770ef2a69da58bf55bdb773188f276837c38073742bfe2b832dfa",
    "metadata": {},
    "name": "BadgeEditPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
