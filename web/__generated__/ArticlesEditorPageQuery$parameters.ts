/**
 * @generated SignedSource<<539f16598f18a14ae245ed9beed6242b>>
 * @relayHash 7801e216d747df9eb1a832d72a8b15ae
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID ba40450ebc28ae4fa1ab4a75a5bce9b7c064854345598f1fdff026a21705ad70

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { ArticlesEditorPageQuery } from './ArticlesEditorPageQuery.graphql';

const node: PreloadableConcreteRequest<ArticlesEditorPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "ba40450ebc28ae4fa1ab4a75a5bce9b7c064854345598f1fdff026a21705ad70",
    "metadata": {},
    "name": "ArticlesEditorPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
