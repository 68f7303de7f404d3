/**
 * @generated SignedSource<<c9837fc2a47416b3bfaa10e4c68a755e>>
 * @relayHash af871529537bdbb75c5844ea7c71dc18
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID ec159155479c855ae01c07499f245849e51db6105b1d3ce2ea541ec3eca27191

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { FinderPageQuery } from './FinderPageQuery.graphql';

const node: PreloadableConcreteRequest<FinderPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "ec159155479c855ae01c07499f245849e51db6105b1d3ce2ea541ec3eca27191",
    "metadata": {},
    "name": "FinderPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
