/**
 * @generated SignedSource<<a3152c1a10a65f3d81d55e7db823ba0c>>
 * @relayHash 4e30e3d9c650799665b4fc8df1bcf091
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID f523f784eedbd18c61971634fec0851cf49908ffb56b156d0efcebe1ac3d31f1

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { MyActivitiesPageQuery } from './MyActivitiesPageQuery.graphql';

const node: PreloadableConcreteRequest<MyActivitiesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "f523f784eedbd18c61971634fec0851cf49908ffb56b156d0efcebe1ac3d31f1",
    "metadata": {},
    "name": "MyActivitiesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
