/**
 * @generated SignedSource<<c243c419f59f3ffdd1acd85ccfaf211f>>
 * @relayHash f93fba19ce9c397ab7540620bf1a2c87
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 02f6e3a5eadd848ee8f7de7e3936099c3c9fc5c20dc3bd1e29540ea97e39b135

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { PublicProfilePageQuery } from './PublicProfilePageQuery.graphql';

const node: PreloadableConcreteRequest<PublicProfilePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "02f6e3a5eadd848ee8f7de7e3936099c3c9fc5c20dc3bd1e29540ea97e39b135",
    "metadata": {},
    "name": "PublicProfilePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
