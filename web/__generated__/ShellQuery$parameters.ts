/**
 * @generated SignedSource<<77bffb6846b470378247ebb699f9e9ab>>
 * @relayHash 4e7c614aa18bc00b78bb19657f5106e2
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 033dbdd25f34ea0bc55130aa037768d0b41b1902481c91a8874df497415f8e49

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ShellQuery } from './ShellQuery.graphql';

const node: PreloadableConcreteRequest<ShellQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "033dbdd25f34ea0bc55130aa037768d0b41b1902481c91a8874df497415f8e49",
    "metadata": {},
    "name": "ShellQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
