/**
 * @generated SignedSource<<2441e3ccd41fa97e454404c8dd4c364b>>
 * @relayHash f85b3516f77c36c65fd6dd8c91833a85
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID b8cb29b58222cee554ce6d97f17562a536d57e1586f50d1efe00b919fdfb7361

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { AuditPageQuery } from './AuditPageQuery.graphql';

const node: PreloadableConcreteRequest<AuditPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "b8cb29b58222cee554ce6d97f17562a536d57e1586f50d1efe00b919fdfb7361",
    "metadata": {},
    "name": "AuditPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
