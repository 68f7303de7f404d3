/**
 * @generated SignedSource<<d179cc5512db74747e145c8c38d0ec19>>
 * @relayHash 0173ff8d763225de0f6c14db4b21dfd8
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 4d4a492d489ad747238dca8c121ca999033d674a6273e2c8087e02238e95469c

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { CommunityEditPageQuery } from './CommunityEditPageQuery.graphql';

const node: PreloadableConcreteRequest<CommunityEditPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "4d4a492d489ad747238dca8c121ca999033d674a6273e2c8087e02238e95469c",
    "metadata": {},
    "name": "CommunityEditPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
