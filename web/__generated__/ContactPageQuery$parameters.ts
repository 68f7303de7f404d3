/**
 * @generated SignedSource<<18e75c2ad5dfb1aa9ee950a943d87b35>>
 * @relayHash 100734736ddcd61dc90d293465fd4000
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 93e2d7c46d41552e903ed268a23dcca8f72e2b6d6578b217d74e097e3cf954cf

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ContactPageQuery } from './ContactPageQuery.graphql';

const node: PreloadableConcreteRequest<ContactPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "93e2d7c46d41552e903ed268a23dcca8f72e2b6d6578b217d74e097e3cf954cf",
    "metadata": {},
    "name": "ContactPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
