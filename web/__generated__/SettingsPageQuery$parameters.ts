/**
 * @generated SignedSource<<98353d136890989ddfea288c5d548046>>
 * @relayHash 8f77fc70df8412fc7f123886ba345b0b
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID d88c193387099eeed03a415e31588021344491aaf5e9ba5645dcd5757347471c

import type { PreloadableConcreteRequest } from 'relay-runtime';
import type { SettingsPageQuery } from './SettingsPageQuery.graphql';

const node: PreloadableConcreteRequest<SettingsPageQuery> = {
  "kind": "PreloadableConcreteRequest",
  "params": {
    "id": "d88c193387099eeed03a415e31588021344491aaf5e9ba5645dcd5757347471c",
    "metadata": {},
    "name": "SettingsPageQuery",
    "operationKind": "query",
    "text": null
  }
};

export default node;
