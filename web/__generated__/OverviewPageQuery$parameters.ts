/**
 * @generated SignedSource<<fa782e341b27be18e33446596e546ecf>>
 * @relayHash 7a265d0e5b6dc95b8d589685f8e46dd2
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 31894f223f91fdc9f3723755ee5e85492236bc7a9e8fbe74102f7939cd5819cb

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { OverviewPageQuery } from './OverviewPageQuery.graphql';

const node: PreloadableConcreteRequest<OverviewPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "31894f223f91fdc9f3723755ee5e85492236bc7a9e8fbe74102f7939cd5819cb",
    "metadata": {},
    "name": "OverviewPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
