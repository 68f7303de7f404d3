/**
 * @generated SignedSource<<a80be038697dffc24bf5c1e64b3a6128>>
 * @relayHash 5e30e5dde06a4cb2af0b9eabc2aa9887
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID f28acb9e2f583c83ab9257905114a470af8a8a536a1bead805b1eee915bd35de

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { SettingsPageQuery } from './SettingsPageQuery.graphql';

const node: PreloadableConcreteRequest<SettingsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "f28acb9e2f583c83ab9257905114a470af8a8a536a1bead805b1eee915bd35de",
    "metadata": {},
    "name": "SettingsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
