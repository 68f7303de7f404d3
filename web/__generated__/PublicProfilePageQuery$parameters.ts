/**
 * @generated SignedSource<<6da15975fd05450a1615ba2ea16bf60e>>
 * @relayHash 1071b56ac54edd86ffa2a585516c470d
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID ffe42d78afb1cfc96d62ace64c2f4f76d5df1b1201c8c561b41a8e59f65680b4

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { PublicProfilePageQuery } from './PublicProfilePageQuery.graphql';

const node: PreloadableConcreteRequest<PublicProfilePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "ffe42d78afb1cfc96d62ace64c2f4f76d5df1b1201c8c561b41a8e59f65680b4",
    "metadata": {},
    "name": "PublicProfilePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
