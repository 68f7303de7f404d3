/**
 * @generated SignedSource<<68f205703cd9eec9e6bd955b92c35f0c>>
 * @relayHash 64169eec6a190f7b3d6e00353870ef03
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 30b42f0444ba535f078f794521b2b09345ad32f2292f23df83f2d99bbaf814ac

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { FaqPageQuery } from './FaqPageQuery.graphql';

const node: PreloadableConcreteRequest<FaqPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "30b42f0444ba535f078f794521b2b09345ad32f2292f23df83f2d99bbaf814ac",
    "metadata": {},
    "name": "FaqPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
