/**
 * @generated SignedSource<<afe92bd050a2ee9b19cd2e2dbbdd2b75>>
 * @relayHash 8a67ec677ac414427b631326606a8b3c
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 41ba62700680af7483d608df8decedacd7013f80ef01e7f382bc2d5f9342cb48

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { AssertionPageQuery } from './AssertionPageQuery.graphql';

const node: PreloadableConcreteRequest<AssertionPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "41ba62700680af7483d608df8decedacd7013f80ef01e7f382bc2d5f9342cb48",
    "metadata": {},
    "name": "AssertionPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
