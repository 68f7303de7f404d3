/**
 * @generated SignedSource<<0280957652f6ff320de46fbd9dfe2d56>>
 * @relayHash 80c41b01e9560207c763587303c6c68c
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

// @relayRequestID 0ce0bae21f1b25430b2b3d038b40691176eabb14cd5d6fb58657ef6c06ed4185

import type { ConcreteRequest } from 'relay-runtime';
export type AudienceRole = "AcademicCoordinator" | "ActivityCoordinator" | "Admin" | "CommunicationAdmin" | "CommunityCoordinator" | "CommunityModerator" | "GlobalAcademicCoordinator" | "GlobalOfferApprover" | "JointDegreeCoordinator" | "LocalAdmin" | "None" | "OfferApprover" | "Student";
export type NewsletterFormAudienceQuery$variables = {
  communityIds?: ReadonlyArray<string> | null | undefined;
  institutionIds?: ReadonlyArray<string> | null | undefined;
  roles?: ReadonlyArray<AudienceRole> | null | undefined;
};
export type NewsletterFormAudienceQuery$data = {
  readonly newsletterAudience: {
    readonly count: number;
  } | null | undefined;
};
export type NewsletterFormAudienceQuery = {
  response: NewsletterFormAudienceQuery$data;
  variables: NewsletterFormAudienceQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "communityIds"
},
v1 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "institutionIds"
},
v2 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "roles"
},
v3 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "communityIds",
        "variableName": "communityIds"
      },
      {
        "kind": "Variable",
        "name": "institutionIds",
        "variableName": "institutionIds"
      },
      {
        "kind": "Variable",
        "name": "roles",
        "variableName": "roles"
      }
    ],
    "concreteType": "AudienceSize",
    "kind": "LinkedField",
    "name": "newsletterAudience",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "count",
        "storageKey": null
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/),
      (v2/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "NewsletterFormAudienceQuery",
    "selections": (v3/*:: as any*/),
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [
      (v1/*:: as any*/),
      (v2/*:: as any*/),
      (v0/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "NewsletterFormAudienceQuery",
    "selections": (v3/*:: as any*/)
  },
  "params": {
    "id": "0ce0bae21f1b25430b2b3d038b40691176eabb14cd5d6fb58657ef6c06ed4185",
    "metadata": {},
    "name": "NewsletterFormAudienceQuery",
    "operationKind": "query",
    "text": null
  }
};
})();

(node as any).hash = "9fb3bc5385b45425e8b3588679554928";

export default node;
