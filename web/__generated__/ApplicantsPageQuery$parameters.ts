/**
 * @generated SignedSource<<76f8563c3adbbb3e1baea47605cfe631>>
 * @relayHash 1211efb87de10a69f35603a7cee70239
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID d5ca84e643947b4dc31aebb1a008d9c3ef4ac57fcb80b2bcf6ff8fead1dc654b

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ApplicantsPageQuery } from './ApplicantsPageQuery.graphql';

const node: PreloadableConcreteRequest<ApplicantsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "d5ca84e643947b4dc31aebb1a008d9c3ef4ac57fcb80b2bcf6ff8fead1dc654b",
    "metadata": {},
    "name": "ApplicantsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
