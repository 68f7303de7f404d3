/**
 * @generated SignedSource<<dbe494e081a7c40a66650d183eddcb84>>
 * @relayHash 50d2b20b62d68a495da006d5f8821782
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID d8d5b631948113bd9ed564bf522d5a4a6469480c340378f9b17ba84ed8cafc81

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityCreatePageQuery } from './ActivityCreatePageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityCreatePageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "d8d5b631948113bd9ed564bf522d5a4a6469480c340378f9b17ba84ed8cafc81",
    "metadata": {},
    "name": "ActivityCreatePageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
