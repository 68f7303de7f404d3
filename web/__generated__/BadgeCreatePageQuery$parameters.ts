/**
 * @generated SignedSource<<d3bb8f54a70c7a0433f1edda9fe7aee9>>
 * @relayHash 5ad639434ac99bac4b2d31d78dd008e9
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 814ae464f96b9b9c8c888e66e42a17d2d5126f232845670ce8dc9589a160f3d5

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { BadgeCreatePageQuery } from './BadgeCreatePageQuery.graphql';

const node: PreloadableConcreteRequest<BadgeCreatePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "814ae464f96b9b9c8c888e66e42a17d2d5126f232845670ce8dc9589a160f3d5",
    "metadata": {},
    "name": "BadgeCreatePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
