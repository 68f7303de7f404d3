/**
 * @generated SignedSource<<0f65542ee08f9c16f9af4f7d2dfa9e8a>>
 * @relayHash b462e07149c833377b8127de6980427b
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID a4f0172337235479551c76fa0ae1cc7170f75d84675493a8e76cbdfaa5e69f41

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { FaqEditorPageQuery } from './FaqEditorPageQuery.graphql';

const node: PreloadableConcreteRequest<FaqEditorPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "a4f0172337235479551c76fa0ae1cc7170f75d84675493a8e76cbdfaa5e69f41",
    "metadata": {},
    "name": "FaqEditorPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
