/**
 * @generated SignedSource<<ccbbcc36c126d37b689b6f918f4483d9>>
 * @relayHash 0085390433daca406c00e953fc6b3d43
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 807145ecb2e0cd2f2b3729d411129dcaa008d19ac1453441f92be06ea8224a81

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ArticlesPageQuery } from './ArticlesPageQuery.graphql';

const node: PreloadableConcreteRequest<ArticlesPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "807145ecb2e0cd2f2b3729d411129dcaa008d19ac1453441f92be06ea8224a81",
    "metadata": {},
    "name": "ArticlesPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
