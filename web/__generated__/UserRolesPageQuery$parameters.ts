/**
 * @generated SignedSource<<1b5096b3445ea00736b59beb3a222b25>>
 * @relayHash 0ca07ffa32cc5d417d92be09c5253373
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 499e4e2b34127e0689b03997b3f148131b83d174f56a06f39d2ca4c6080075ca

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { UserRolesPageQuery } from './UserRolesPageQuery.graphql';

const node: PreloadableConcreteRequest<UserRolesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "499e4e2b34127e0689b03997b3f148131b83d174f56a06f39d2ca4c6080075ca",
    "metadata": {},
    "name": "UserRolesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
