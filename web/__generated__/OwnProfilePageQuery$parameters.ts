/**
 * @generated SignedSource<<ac3406cdc9ef989e7419fcd93bdfec13>>
 * @relayHash 67e04ab5822b5135c825ae84498264ec
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID f7cd3276267c177e3a24c95fadb9c8c6dfa726a731ead729a46bd925b2d2f89d

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { OwnProfilePageQuery } from './OwnProfilePageQuery.graphql';

const node: PreloadableConcreteRequest<OwnProfilePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "f7cd3276267c177e3a24c95fadb9c8c6dfa726a731ead729a46bd925b2d2f89d",
    "metadata": {},
    "name": "OwnProfilePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
