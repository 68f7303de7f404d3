/**
 * @generated SignedSource<<9f76b7fc38421e256afd5439ad1f8548>>
 * @relayHash 32b5d9ac29600cf2428c1098c314dd99
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID ca847ce69548f20d3a446b4e9696436c4caa06875d8626ef27ac35e7b7952d80

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { MyActivitiesPageQuery } from './MyActivitiesPageQuery.graphql';

const node: PreloadableConcreteRequest<MyActivitiesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "ca847ce69548f20d3a446b4e9696436c4caa06875d8626ef27ac35e7b7952d80",
    "metadata": {},
    "name": "MyActivitiesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
