import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { participationMode } from '../activities/enums.ts';
import { batchEndpoint, commandEndpoint, readEndpoint } from '../platform/endpoint.ts';
import {
  date,
  enumOf,
  id,
  idOf,
  instant,
  line,
  markdown,
  searchWordsInput,
  text,
  url,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listByParentEndpoint, listEndpoint } from '../platform/paging.ts';
import { sdgGrade } from '../sdgs/contract.ts';
import { SDGS } from '../sdgs/vocabulary.ts';
import { assertionPolicy } from './policy.ts';
import { ASSERTION_SORT_FIELDS, VERIFICATION_STATUSES } from './vocabulary.ts';

const FOR_INSIDERS = 'For those who may list or revoke it, and null once the holder is erased.';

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
    studentNumber: z
      .string()
      .nullable()
      .describe(
        'From the holder’s profile. For them, Admins and their institution’s service keys.',
      ),
    issuerName: z.string().describe('The alliance that signed it.'),
    awardingBody: z.string().describe('The institution that provided the activity, as signed.'),
    country: z.string().describe('The awarding body’s country, as an ISO 3166-1 alpha-2 code.'),
    learningOutcomes: markdown.nullable().describe('What the holder learned, as signed.'),
    participationMode: participationMode.nullable().describe('How people attended, as signed.'),
    assessment: z.string().nullable().describe('How the learning was assessed, as signed.'),
    qualityAssurance: z.string().nullable().describe('What assured its quality, as signed.'),
    grades: z.array(sdgGrade).describe('A grade for each of the activity’s goals.'),
    ectsCredits: z.number().nullable().describe('The ECTS credits earned.'),
    activityStartDate: date.nullable().describe('The activity’s first day. Signed with a result.'),
    activityEndDate: date.nullable().describe('The activity’s last day. Signed with a result.'),
    eqfLevel: z.int().nullable().describe('The level in the European Qualifications Framework.'),
    issuedOn: instant.describe('When it was signed.'),
    validUntil: instant.nullable().describe('When it expires, if it does.'),
    credentialUrl: url.describe('The signed Open Badges 3.0 credential.'),
    bakedImageUrl: url.describe('A PNG image with the credential inside.'),
    certificateUrl: url.describe('A PDF certificate. Add `?language=ro` for Romanian.'),
    revokedAt: instant.nullable().describe('When it was revoked, if it was.'),
    revocationReason: z
      .string()
      .nullable()
      .describe('Why it was revoked. For its holder and those who may revoke it.'),
    isReplaced: z
      .boolean()
      .describe('Whether it is revoked, and a corrected one stands in its place.'),
    replacementId: id
      .nullable()
      .describe('The corrected one. For its holder and those who may revoke it.'),
    isOnProfile: z.boolean().describe('Whether its holder shows it on their public profile.'),
    activityId: id.describe('The activity in which it was earned.'),
    holderId: id.nullable().describe(`Who holds it. ${FOR_INSIDERS}`),
    enrollmentId: id.nullable().describe(`The enrollment that led to it. ${FOR_INSIDERS}`),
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

export const gradesInput = z.array(sdgGrade).max(SDGS.length);

const assertionId = idOf('Assertion').describe('The assertion.');

export const assertionIssueInput = z.object({
  enrollmentId: idOf('Enrollment').describe('The enrollment of a confirmed participant.'),
  grades: gradesInput.describe('One for each of the activity’s goals.'),
});

export const assertionRevokeInput = z.object({
  id: assertionId,
  reason: text(LIMITS.note).min(1).describe('Why. The holder is told; the public is not.'),
});

export const assertionReissueInput = assertionRevokeInput.extend({
  grades: assertionIssueInput.shape.grades,
});

export const recipientTestInput = z.object({
  id: assertionId,
  email: line(LIMITS.email).min(1).describe('The address to test.'),
});

export const recipientTestSchema = z
  .object({
    matches: z.boolean().describe('Whether it is the signed address or the holder’s current one.'),
  })
  .meta({ id: 'RecipientTest', description: 'Whether an address belongs to a badge’s holder.' });

export const passportSchema = z
  .object({
    badgeCount: z.int().describe('How many badges count.'),
    ectsCredits: z.number().describe('The sum of their ECTS credits.'),
    grades: z.array(sdgGrade).describe('The highest grade on each goal that has one.'),
  })
  .meta({
    id: 'Passport',
    description: 'What someone’s badges add up to, leaving out revoked ones.',
  });
export type Passport = z.infer<typeof passportSchema>;

const list = listEndpoint({
  path: '/api/Assertions/List',
  summary: 'The assertions in the caller’s wallet, or all that they may list or revoke.',
  keyScopes: ['ReadAssertions'],
  access: 'signedIn',
  filter: z
    .object({
      scope: enumOf(
        'AssertionScope',
        ['Own', 'All', 'Managed'],
        'Own: the caller’s wallet. All: every one that the caller may list. Managed: those that they may revoke.',
      )
        .optional()
        .describe('Which assertions to start from. Own by default, and All for a service key.'),
      namePattern: searchWordsInput('badge’s name or, under Managed, the holder’s'),
      activityId: idOf('Activity').optional().describe('Earned in this activity.'),
    })
    .meta({ id: 'AssertionFilter', description: 'Narrows a list of assertions.' }),
  sortField: enumOf(
    'AssertionSortField',
    ASSERTION_SORT_FIELDS,
    'What assertions are sorted by.',
  ).default('Name'),
  node: assertionSchema,
});

const command = { access: 'signedIn', output: assertionSchema } as const;

export const assertionEndpoints = {
  getByIds: batchEndpoint('Assertions', assertionSchema),
  verifyByIds: {
    ...batchEndpoint('Assertions', verificationSchema),
    path: '/api/Assertions/VerifyByIds',
    waitsForWorker: true,
    summary:
      'Checks the signatures, dates and revocation of assertions. Unknown ones are left out.',
  } as const,
  list,
  listOnProfiles: listByParentEndpoint(
    { ...list, access: 'public', keyScopes: undefined },
    {
      path: '/api/Assertions/ListOnProfiles',
      summary: 'The badges that a person chose to show on their profile. `scope` has no effect.',
    },
  ),
  getPassport: readEndpoint({
    path: '/api/Assertions/GetPassport',
    summary: 'The caller’s credits, and the level that they have reached on each goal.',
    access: 'signedIn',
    input: z.object({}),
    output: passportSchema,
  }),
  issue: commandEndpoint({
    ...command,
    path: '/api/Assertions/Issue',
    summary: 'Signs an activity’s approved badge for a confirmed participant.',
    input: assertionIssueInput,
  }),
  revoke: commandEndpoint({
    ...command,
    path: '/api/Assertions/Revoke',
    summary: 'Revokes an assertion for good. Its holder is a confirmed participant again.',
    input: assertionRevokeInput,
  }),
  reissue: commandEndpoint({
    ...command,
    path: '/api/Assertions/Reissue',
    summary:
      'Revokes an assertion, and signs a new one from the current name and badge. Answers with the new one.',
    input: assertionReissueInput,
  }),
  setOnProfile: commandEndpoint({
    ...command,
    path: '/api/Assertions/SetOnProfile',
    summary: 'Shows one of the caller’s badges on their public profile, or takes it off.',
    input: z.object({ id: assertionId, isOnProfile: z.boolean().describe('Whether to show it.') }),
  }),
  testRecipient: commandEndpoint({
    path: '/api/Assertions/TestRecipient',
    summary: 'Says whether an e-mail address belongs to an assertion’s holder.',
    access: 'public',
    input: recipientTestInput,
    output: recipientTestSchema,
  }),
};
