import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import {
  enumOf,
  id,
  idOf,
  instant,
  markdown,
  searchPatternInput,
  url,
} from '../platform/fields.ts';
import { listEndpoint } from '../platform/paging.ts';
import { sdg } from '../sdgs/contract.ts';
import { SDG_LEVELS, SDGS } from '../sdgs/vocabulary.ts';
import { assertionPolicy } from './policy.ts';
import { ASSERTION_SORT_FIELDS, VERIFICATION_STATUSES } from './vocabulary.ts';

export const sdgGrade = z
  .object({
    sdg: sdg.describe('The goal.'),
    grade: z
      .int()
      .min(1)
      .max(SDG_LEVELS.length)
      .describe('1 discovery, 2 knowledge, 3 engagement, 4 action, 5 transformation.'),
  })
  .meta({ id: 'SdgGrade', description: 'The level that someone reached on one goal.' });

export const assertionSchema = z
  .object({
    id,
    name: z.string().describe('The name of the badge, as signed.'),
    description: z.string().describe('What was achieved, as signed.'),
    criteria: markdown.describe('What it took, as signed.'),
    imageUrl: url.describe('The badge’s image.'),
    recipientName: z.string().describe('The holder’s name, as signed.'),
    holderEmail: z
      .string()
      .nullable()
      .describe('The holder’s current address. For them, Admins and service keys.'),
    issuerName: z.string().describe('The alliance that signed it.'),
    awardingBody: z.string().describe('The institution that provided the activity, as signed.'),
    grades: z.array(sdgGrade).describe('A grade for each of the activity’s goals.'),
    ectsCredits: z.number().nullable().describe('The ECTS credits earned.'),
    eqfLevel: z.int().nullable().describe('The level in the European Qualifications Framework.'),
    issuedOn: instant.describe('When it was signed.'),
    validUntil: instant.nullable().describe('When it expires, if it does.'),
    credentialUrl: url.describe('The signed Open Badges 3.0 credential.'),
    activityId: id.describe('The activity in which it was earned.'),
    allowedActions: allowedActionsOf(assertionPolicy),
  })
  .meta({
    id: 'Assertion',
    description: 'A badge awarded to one person. It is signed once and never changes.',
  });

export type Assertion = z.infer<typeof assertionSchema>;

export const verificationSchema = z
  .object({
    id: id.describe('The assertion that was checked.'),
    status: enumOf(
      'VerificationStatus',
      VERIFICATION_STATUSES,
      'The outcome of checking a credential.',
    ).describe('The outcome.'),
    checkedAt: instant.describe('When the check ran.'),
  })
  .meta({
    id: 'Verification',
    description: 'A fresh check of a signature, its dates and its revocation list.',
  });

export type Verification = z.infer<typeof verificationSchema>;

export const assertionIssueInput = z.object({
  enrollmentId: idOf('Enrollment').describe('The enrollment of a confirmed participant.'),
  grades: z.array(sdgGrade).max(SDGS.length).describe('One for each of the activity’s goals.'),
});

export const assertionEndpoints = {
  getByIds: batchEndpoint('Assertions', assertionSchema),
  verifyByIds: {
    ...batchEndpoint('Assertions', verificationSchema),
    path: '/api/Assertions/VerifyByIds',
    summary:
      'Checks the signatures, dates and revocation of assertions. Unknown ones are left out.',
  } as const,
  list: listEndpoint({
    path: '/api/Assertions/List',
    summary: 'The assertions in the caller’s wallet, or all that they may list.',
    keyScopes: ['ReadAssertions'],
    access: 'signedIn',
    filter: z
      .object({
        scope: enumOf(
          'AssertionScope',
          ['Own', 'All'],
          'Own: the caller’s wallet. All: every one that the caller may list.',
        )
          .optional()
          .describe('Which assertions to start from. Own by default.'),
        namePattern: searchPatternInput.describe('Text in the badge’s name.'),
      })
      .meta({ id: 'AssertionFilter', description: 'Narrows a list of assertions.' }),
    sortField: enumOf(
      'AssertionSortField',
      ASSERTION_SORT_FIELDS,
      'What assertions are sorted by.',
    ).default('Name'),
    node: assertionSchema,
  }),
  issue: commandEndpoint({
    path: '/api/Assertions/Issue',
    summary: 'Signs an activity’s approved badge for a confirmed participant.',
    access: 'signedIn',
    input: assertionIssueInput,
    output: assertionSchema,
  }),
};
