/**
 * @generated SignedSource<<ea6ecd436b25664a99c26ea11641e62b>>
 * @relayHash 8fb2f7973141be3f65f2d15bd87d9534
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID cd918f3fd9e08e854ea988dfccc58c3db9262f728e032d600fd5a5671c58b355

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ContactInboxPageQuery } from './ContactInboxPageQuery.graphql';

const node: PreloadableConcreteRequest<ContactInboxPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "cd918f3fd9e08e854ea988dfccc58c3db9262f728e032d600fd5a5671c58b355",
    "metadata": {},
    "name": "ContactInboxPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
