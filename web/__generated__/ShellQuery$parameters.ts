/**
 * @generated SignedSource<<8500991b6cc71ec9f13e2298c3777334>>
 * @relayHash 0c294bb847b348aa7531964dfca147de
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 11a9b75e2310ff29ff2857a27a0b6e490f432f1322b4d0d7be6a856c330ec641

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ShellQuery } from './ShellQuery.graphql';

const node: PreloadableConcreteRequest<ShellQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "11a9b75e2310ff29ff2857a27a0b6e490f432f1322b4d0d7be6a856c330ec641",
    "metadata": {},
    "name": "ShellQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
