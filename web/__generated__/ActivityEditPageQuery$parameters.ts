/**
 * @generated SignedSource<<6b3408cd2dafa6be324be2f746c53f5b>>
 * @relayHash d4d84811d5a03f3ddc65e049fbee73aa
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID b819c92c4013581d321ec81b4aa21dc563dbb141cec0def7907e049e3d7da52a

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ActivityEditPageQuery } from './ActivityEditPageQuery.graphql';

const node: PreloadableConcreteRequest<ActivityEditPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "b819c92c4013581d321ec81b4aa21dc563dbb141cec0def7907e049e3d7da52a",
    "metadata": {},
    "name": "ActivityEditPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
