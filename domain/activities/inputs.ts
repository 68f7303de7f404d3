import { z } from 'zod';
import { emailInput } from '../accounts/inputs.ts';
import { uploadInput } from '../files/contract.ts';
import {
  clearable,
  dateInput,
  enumOf,
  idOf,
  keywordsInput,
  line,
  markdownText,
  searchWordsInput,
  setOf,
  text,
  timeInput,
  timeZoneInput,
  titleInput,
  versionedInput,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { sdg } from '../sdgs/contract.ts';
import { rankedSearchInput } from '../search/contract.ts';
import { studyLevel } from '../users/inputs.ts';
import {
  activityLanguage,
  activityStatus,
  applicationFlow,
  offerField,
  offerType,
  participationMode,
  targetUser,
} from './enums.ts';
import { questionsInput } from './questions.ts';
import { AVAILABILITY_FILTERS, COMMUNITY_SCOPE_FILTERS } from './vocabulary.ts';

const creditsInput = z.number().min(0).max(LIMITS.credits);

export const activityDraftInput = z.object({
  title: titleInput.describe('Its title.'),
  communityId: idOf('Community').describe('The community that hosts it.'),
  shortDescription: clearable(text(LIMITS.shortText)).describe(
    'A sentence for cards and previews.',
  ),
  description: clearable(markdownText(LIMITS.longText)).describe('The full description.'),
  offerType: clearable(offerType).describe('What kind of activity it is.'),
  sdgs: setOf(sdg).describe('The goals that it serves. Participants get a grade for each.'),
  offerFields: setOf(offerField).describe('Its scientific fields.'),
  keywords: keywordsInput.describe('Words by which it can be found.'),
  targetUsers: setOf(targetUser).describe(
    'Whom it is meant for. This never blocks an application.',
  ),
  languages: setOf(activityLanguage).describe('The languages that it is held in.'),
  institutionIds: setOf(idOf('Institution')).describe('The coordinating institutions.'),
  thumbnailImageId: clearable(idOf('File')).describe('An uploaded image for its card.'),
  additionalImageId: clearable(idOf('File')).describe('An uploaded image for its page.'),
  participationMode: clearable(participationMode).describe('How people attend.'),
  location: clearable(line(LIMITS.shortText)).describe(
    'Where it is held. Needed unless it is remote.',
  ),
  timeZone: timeZoneInput
    .optional()
    .describe('The IANA zone of its dates; the provider’s by default.'),
  offerStartDate: clearable(dateInput).describe('The first day for applications.'),
  offerEndDate: clearable(dateInput).describe('The last day for applications.'),
  periodStartDate: clearable(dateInput).describe('Its first day.'),
  periodEndDate: clearable(dateInput).describe('Its last day.'),
  startTime: clearable(timeInput).describe('When it starts on its first day, as HH:mm.'),
  endTime: clearable(timeInput).describe('When it ends on its last day, as HH:mm.'),
  applicationFlow: applicationFlow
    .optional()
    .describe('How places are given; OwnerApproval by default.'),
  maximumEnrollments: clearable(z.int().min(1).max(LIMITS.places)).describe(
    'Null for unlimited places.',
  ),
  offerHours: z
    .int()
    .min(1)
    .max(LIMITS.offerHours)
    .optional()
    .describe('How long an offered place is kept; 72 by default.'),
  questions: questionsInput.describe('Its application form, in order.'),
  asksReason: z
    .boolean()
    .optional()
    .describe('Whether applicants must give a reason. True by default.'),
  eligibleInstitutionIds: setOf(idOf('Institution')).describe(
    'Only their people may apply. Empty for anyone.',
  ),
  eligibleStudyLevels: setOf(studyLevel).describe(
    'Only people at these levels may apply. Empty for anyone.',
  ),
  needsHomeConfirmation: z
    .boolean()
    .optional()
    .describe(
      'Whether an applicant’s own university must confirm before they get a place. Not with AutoEnrollment.',
    ),
  enrollmentConditions: clearable(markdownText(LIMITS.note)).describe('What applicants need.'),
  learningOutcomes: clearable(markdownText(LIMITS.note)).describe('What participants learn.'),
  ectsCredits: clearable(creditsInput).describe('Its workload in ECTS credits.'),
  eqfLevel: clearable(z.int().min(1).max(8)).describe(
    'Its level in the European Qualifications Framework.',
  ),
  joinEmailBodyOverride: clearable(text(LIMITS.note)).describe(
    'What people are told when they get a place, instead of the standard text.',
  ),
  notifyCentralCommunication: z
    .boolean()
    .optional()
    .describe('Tell the communication team once it is approved.'),
  externalId: clearable(line(LIMITS.externalId)).describe(
    'Its identifier in the provider’s own catalogue, unique there.',
  ),
  submitForApproval: z
    .boolean()
    .optional()
    .describe('Also submit it. Nothing is saved if it is incomplete.'),
});

export const activityCreateInput = activityDraftInput.extend({
  providerId: clearable(idOf('Institution')).describe(
    'The host institution. Needed from a creator who has none, and ignored from any other.',
  ),
});

export const activityUpsertInput = activityCreateInput.extend({
  submitForApproval: z
    .boolean()
    .optional()
    .describe(
      'Also submit it, if it is a draft. Needs ManageActivities. Nothing is saved if it is incomplete.',
    ),
  externalId: line(LIMITS.externalId)
    .min(1)
    .describe('Its identifier in the provider’s own catalogue, by which it is matched.'),
  coordinatorEmail: emailInput.shape.email.describe(
    'The address of its coordinator, who must be allowed to create it.',
  ),
});

export const activityImageInput = activityUpsertInput
  .pick({ coordinatorEmail: true })
  .extend(uploadInput.pick({ name: true }).shape);

export const activityUpdateInput = activityDraftInput
  .partial()
  .extend(versionedInput('Activity').shape);

/** Where it is listed is not amended, and its institutions change without approval. */
export const activityAmendInput = activityUpdateInput.omit({
  communityId: true,
  externalId: true,
  institutionIds: true,
  submitForApproval: true,
});

export const activityRejectInput = versionedInput('Activity').extend({
  reason: text(LIMITS.note).min(1).describe('What the organisers are told.'),
});

export const activityFilter = z
  .object({
    scope: enumOf(
      'ActivityScope',
      ['Catalogue', 'Managed', 'AwaitingReview', 'All'],
      'Catalogue: approved activities. Managed: those that the caller runs or administers. AwaitingReview: those that wait for the caller’s decision. All: every one that the caller may see.',
    )
      .optional()
      .describe(
        'Which activities to start from. Catalogue by default, but All for a service key that gives `externalIds`.',
      ),
    titlePattern: searchWordsInput('title'),
    search: rankedSearchInput.optional(),
    keyword: searchWordsInput('keywords'),
    communityId: idOf('Community').optional().describe('Hosted by this community.'),
    communityScopeFilter: enumOf(
      'CommunityScopeFilter',
      COMMUNITY_SCOPE_FILTERS,
      'A group of host communities.',
    )
      .optional()
      .describe('Hosted by one of these communities. AllCommunities by default.'),
    providerId: idOf('Institution').optional().describe('Provided by this institution.'),
    institutions: setOf(idOf('Institution')).describe('Provided or coordinated by any of these.'),
    sDGs: setOf(sdg).describe('Any of these goals.'),
    offerTypes: setOf(offerType).describe('Any of these kinds.'),
    offerFields: setOf(offerField).describe('Any of these fields.'),
    targetUsers: setOf(targetUser).describe('Meant for any of these groups.'),
    participationModes: setOf(participationMode).describe('Any of these ways to attend.'),
    activityAvailabilityFilter: enumOf(
      'ActivityAvailabilityFilter',
      AVAILABILITY_FILTERS,
      'Upcoming: the period has not ended. Passed: it has. OpenForApplication: today is in the application window.',
    )
      .optional()
      .describe('Upcoming by default in the catalogue, and All elsewhere.'),
    startDate: dateInput.optional().describe('Starting on or after this day.'),
    endDate: dateInput.optional().describe('Ending on or before this day.'),
    month: z
      .string()
      .regex(/^(19|2\d)\d\d-(0[1-9]|1[0-2])$/)
      .optional()
      .describe('Starting in this month, given as YYYY-MM.'),
    languages: setOf(activityLanguage).describe('Held in any of these.'),
    countries: setOf(z.string().regex(/^[A-Z]{2}$/)).describe(
      'Provided from any of these countries, as ISO 3166-1 alpha-2 codes.',
    ),
    minEctsCredits: creditsInput.optional().describe('Worth at least this many ECTS credits.'),
    maxEctsCredits: creditsInput.optional().describe('Worth at most this many ECTS credits.'),
    eqfLevel: z
      .int()
      .min(1)
      .max(8)
      .optional()
      .describe('At this level of the European Qualifications Framework.'),
    isOpenToMe: z
      .boolean()
      .optional()
      .describe('Its applications have not closed, and the caller meets its conditions.'),
    externalIds: setOf(line(LIMITS.externalId)).describe(
      'Known by any of these identifiers in its provider’s catalogue.',
    ),
    status: activityStatus.optional().describe('In this state of approval.'),
  })
  .meta({
    id: 'ActivityFilter',
    description: 'Narrows a list of activities. All parts must hold.',
  });

export type ActivityFilter = z.infer<typeof activityFilter>;
