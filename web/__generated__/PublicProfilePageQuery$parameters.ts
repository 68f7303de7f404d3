/**
 * @generated SignedSource<<cea27687ad8d248577fc2629f8744e7b>>
 * @relayHash 358ef0860349ca4d86260118ad3ddeed
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID b52f14021b10372c9af71816d5fb1bf48eeba03d8a1de6a33acccac805736480

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { PublicProfilePageQuery } from './PublicProfilePageQuery.graphql';

const node: PreloadableConcreteRequest<PublicProfilePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "b52f14021b10372c9af71816d5fb1bf48eeba03d8a1de6a33acccac805736480",
    "metadata": {},
    "name": "PublicProfilePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
