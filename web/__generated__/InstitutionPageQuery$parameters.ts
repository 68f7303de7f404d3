/**
 * @generated SignedSource<<4d9a3a11036d7b9575f0157a3c790e99>>
 * @relayHash 743658a8bbc8cad04f58159f7b89d75b
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID bdd974c9e3c79f8a2f7c4c70c2d18f281ee058fc93d78957bb3cde383813b157

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { InstitutionPageQuery } from './InstitutionPageQuery.graphql';

const node: PreloadableConcreteRequest<InstitutionPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "bdd974c9e3c79f8a2f7c4c70c2d18f281ee058fc93d78957bb3cde383813b157",
    "metadata": {},
    "name": "InstitutionPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
