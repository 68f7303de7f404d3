/**
 * @generated SignedSource<<e906662f76812eaaad03e9312c73de78>>
 * @relayHash 68fc9d84aa0aafe502a4e052985a2d0b
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 27cae26dfdbdc3580d439571034d2b0b235aee58c3343ad8c2620a5df7fb43f3

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { NotificationsPageQuery } from './NotificationsPageQuery.graphql';

const node: PreloadableConcreteRequest<NotificationsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "27cae26dfdbdc3580d439571034d2b0b235aee58c3343ad8c2620a5df7fb43f3",
    "metadata": {},
    "name": "NotificationsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
