import { z } from 'zod';
import { allowedActionsOf } from '../access/contract.ts';
import { amendmentSchema } from '../amendments/contract.ts';
import { imageSchema } from '../files/contract.ts';
import { batchEndpoint, commandEndpoint } from '../platform/endpoint.ts';
import {
  date,
  enumOf,
  id,
  instant,
  markdown,
  version,
  versionedInput,
} from '../platform/fields.ts';
import { listByParentEndpoint, listEndpoint } from '../platform/paging.ts';
import { sdg } from '../sdgs/contract.ts';
import { studyLevel } from '../users/inputs.ts';
import { INELIGIBILITIES } from './eligibility.ts';
import {
  activityLanguage,
  activityStatus,
  applicationFlow,
  offerField,
  offerType,
  participationMode,
  targetUser,
} from './enums.ts';
import {
  activityCreateInput,
  activityFilter,
  activityRejectInput,
  activityUpdateInput,
  activityUpsertInput,
} from './inputs.ts';
import { activityPolicy } from './policy.ts';
import { questionSchema } from './questions.ts';
import { ACTIVITY_SORT_FIELDS, APPLICATION_STATUSES } from './vocabulary.ts';

export const quotaSchema = z
  .object({
    institutionId: id.describe('Whose places they are.'),
    places: z.int().describe('How many are kept for its people, who can have no more.'),
    held: z.int().describe('How many of them are taken, open offers included.'),
  })
  .meta({ id: 'Quota', description: 'One institution’s share of an activity’s places.' });

export const activitySchema = z
  .object({
    id,
    version,
    status: activityStatus.describe('Only approved activities are public.'),
    title: z.string().describe('Its title.'),
    shortDescription: z.string().nullable().describe('A sentence for cards and previews.'),
    description: markdown.nullable().describe('The full description.'),
    offerType: offerType.nullable().describe('What kind of activity it is.'),
    sdgs: z.array(sdg).describe('The goals that it serves.'),
    offerFields: z.array(offerField).describe('Its scientific fields.'),
    keywords: z.array(z.string()).describe('Words by which it can be found.'),
    targetUsers: z.array(targetUser).describe('Whom it is meant for.'),
    languages: z.array(activityLanguage).describe('The languages that it is held in.'),
    thumbnailImage: imageSchema.nullable().describe('The picture on its card.'),
    additionalImage: imageSchema.nullable().describe('The picture on its page.'),
    participationMode: participationMode.nullable().describe('How people attend.'),
    location: z.string().nullable().describe('Where it is held.'),
    timeZone: z.string().describe('The IANA zone in which its dates are judged.'),
    offerStartDate: date.nullable().describe('The first day for applications.'),
    offerEndDate: date.nullable().describe('The last day for applications.'),
    periodStartDate: date.nullable().describe('Its first day.'),
    periodEndDate: date.nullable().describe('Its last day.'),
    startTime: z
      .string()
      .nullable()
      .describe('When it starts on its first day, as HH:mm in its zone.'),
    endTime: z.string().nullable().describe('When it ends on its last day, as HH:mm in its zone.'),
    applicationFlow: applicationFlow.describe('How places are given.'),
    applicationStatus: enumOf(
      'ApplicationStatus',
      APPLICATION_STATUSES,
      'Whether an activity takes applications. A Full one still does.',
    ).describe('Derived from the window and the places.'),
    maximumEnrollments: z.int().nullable().describe('Null when places are unlimited.'),
    placesHeld: z.int().describe('Places taken, open offers included.'),
    placesLeft: z.int().nullable().describe('Null when places are unlimited.'),
    joinsWaitingList: z
      .boolean()
      .describe('Whether an application made now would go on the waiting list.'),
    offerHours: z.int().describe('How long an offered place is kept.'),
    questions: z.array(questionSchema).describe('Its application form, in order.'),
    asksReason: z.boolean().describe('Whether applicants must give a reason.'),
    eligibleInstitutionIds: z.array(id).describe('Only their people may apply. Empty for anyone.'),
    eligibleStudyLevels: z
      .array(studyLevel)
      .describe('Only people at these levels may apply. Empty for anyone.'),
    viewerIneligibility: enumOf(
      'Ineligibility',
      INELIGIBILITIES,
      'Which condition of an activity someone does not meet.',
    )
      .nullable()
      .describe('Why the signed-in caller may not apply, unless invited.'),
    needsHomeConfirmation: z
      .boolean()
      .describe('Whether an applicant’s own university must confirm before they get a place.'),
    hasCommittee: z.boolean().describe('Whether reviewers read and score its applications.'),
    quotas: z.array(quotaSchema).describe('The quotas in force. Empty once they are released.'),
    quotaReleaseDate: date
      .nullable()
      .describe('The day from which unused places of quotas go to anyone.'),
    enrollmentConditions: markdown.nullable().describe('What applicants need.'),
    learningOutcomes: markdown.nullable().describe('What participants learn.'),
    ectsCredits: z.number().nullable().describe('Its workload in ECTS credits.'),
    eqfLevel: z.int().nullable().describe('Its level in the European Qualifications Framework.'),
    joinEmailBodyOverride: z
      .string()
      .nullable()
      .describe(
        'What people are told when they get a place. For organisers, approvers and accepted participants.',
      ),
    notifyCentralCommunication: z
      .boolean()
      .describe('Whether the communication team is told of it.'),
    externalId: z.string().nullable().describe('Its identifier in the provider’s own catalogue.'),
    rejectionReason: z
      .string()
      .nullable()
      .describe('Why it was rejected. For organisers and approvers.'),
    amendment: amendmentSchema
      .nullable()
      .describe('Its latest amendment. For organisers and approvers.'),
    createdAt: instant.describe('When its draft was begun.'),
    publishedAt: instant.nullable().describe('When it was approved.'),
    amendedAt: instant.nullable().describe('When an amendment to it was last approved.'),
    cancelledAt: instant.nullable().describe('When it was cancelled, if it was.'),
    cancellationReason: z.string().nullable().describe('Why it was cancelled.'),
    revisionId: id
      .nullable()
      .describe('What took over from it after its rejection. For organisers and approvers.'),
    communityId: id.describe('The community that hosts it.'),
    providerId: id.describe('The institution that it belongs to.'),
    institutionIds: z.array(id).describe('The coordinating institutions.'),
    coordinatorId: id.describe('The person in charge.'),
    coOrganiserIds: z.array(id).describe('Those named to run it with the coordinator.'),
    badgeId: id.nullable().describe('Its badge, if the caller may see one.'),
    viewerEnrollmentId: id.nullable().describe('The caller’s own application.'),
    allowedActions: allowedActionsOf(activityPolicy),
  })
  .meta({
    id: 'Activity',
    description: 'A course, job, event or other offer that people apply to.',
  });

export type Activity = z.infer<typeof activitySchema>;

const list = listEndpoint({
  path: '/api/Activities/List',
  summary: 'The activities that match a filter.',
  access: 'public',
  filter: activityFilter,
  sortField: enumOf(
    'ActivitySortField',
    ACTIVITY_SORT_FIELDS,
    'What activities are sorted by.',
  ).default('PublishDate'),
  node: activitySchema,
});

const command = { access: 'signedIn', output: activitySchema } as const;

export const activityEndpoints = {
  getByIds: batchEndpoint('Activities', activitySchema),
  list,
  listByCommunities: listByParentEndpoint(list, {
    path: '/api/Activities/ListByCommunities',
    summary: 'The activities that a community hosts.',
  }),
  listByProviders: listByParentEndpoint(list, {
    path: '/api/Activities/ListByProviders',
    summary: 'The activities that belong to an institution.',
  }),
  create: commandEndpoint({
    ...command,
    path: '/api/Activities/Create',
    summary: 'Begins a draft activity, with the caller as its coordinator.',
    input: activityCreateInput,
  }),
  upsertDraft: commandEndpoint({
    ...command,
    path: '/api/Activities/UpsertDraft',
    summary:
      'For a service key: makes the draft with an `externalId`, or updates it, for the coordinator named. What is unchanged stays untouched. With ManageActivities, a change to an approved activity becomes an amendment.',
    keyScopes: ['WriteDrafts', 'ManageActivities'],
    input: activityUpsertInput,
  }),
  update: commandEndpoint({
    ...command,
    path: '/api/Activities/Update',
    summary: 'Edits a draft activity. An omitted field is unchanged, and null clears one.',
    input: activityUpdateInput,
  }),
  submit: commandEndpoint({
    ...command,
    path: '/api/Activities/Submit',
    summary: 'Sends a complete draft for approval, which ends editing.',
    keyScopes: ['ManageActivities'],
    input: versionedInput('Activity'),
  }),
  approve: commandEndpoint({
    ...command,
    path: '/api/Activities/Approve',
    summary: 'Publishes a submitted activity.',
    input: versionedInput('Activity'),
  }),
  reject: commandEndpoint({
    ...command,
    path: '/api/Activities/Reject',
    summary: 'Turns down a submitted activity, with a reason.',
    input: activityRejectInput,
  }),
};
