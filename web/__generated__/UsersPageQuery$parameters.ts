/**
 * @generated SignedSource<<07616d257acf4fbb214f0c844eb14e29>>
 * @relayHash 6f534680b589873d367ab65448a6979d
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 3c2486ac96aa0e754310707658228a0d68a20924e4e62f5ee06c25bc5d206753

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { UsersPageQuery } from './UsersPageQuery.graphql';

const node: PreloadableConcreteRequest<UsersPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "3c2486ac96aa0e754310707658228a0d68a20924e4e62f5ee06c25bc5d206753",
    "metadata": {},
    "name": "UsersPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
