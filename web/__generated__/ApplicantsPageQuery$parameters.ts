/**
 * @generated SignedSource<<81f8437a8f2d30a7cc5fc4f7ccc0fdbc>>
 * @relayHash 5dee0c768074a28c9eb554c09ad8647e
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 3847cdab00a2da721158ee7f175528546ba990676f22ac806d32d604ed0ca4c4

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ApplicantsPageQuery } from './ApplicantsPageQuery.graphql';

const node: PreloadableConcreteRequest<ApplicantsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "3847cdab00a2da721158ee7f175528546ba990676f22ac806d32d604ed0ca4c4",
    "metadata": {},
    "name": "ApplicantsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
