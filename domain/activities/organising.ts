import { z } from 'zod';
import { commandEndpoint, nothing } from '../platform/endpoint.ts';
import { idOf, setOf, text, versionedInput } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { activitySchema } from './contract.ts';

const versioned = versionedInput('Activity');
const withPerson = (
  meaning: string,
): ReturnType<typeof versioned.extend<{ userId: z.ZodString }>> =>
  versioned.extend({ userId: idOf('User').describe(meaning) });

/** These answer null to a caller who has given up their only way to see the activity. */
const teamCommand = { access: 'signedIn', output: activitySchema.nullable() } as const;

/** What organisers may do besides editing. */
export const organisingEndpoints = {
  copy: commandEndpoint({
    path: '/api/Activities/Copy',
    summary:
      'Begins a new draft from an activity, with the caller as its coordinator. The first copy of a rejected one is its revision, which takes over its `externalId`, team and badge.',
    access: 'signedIn',
    input: z.object({
      id: idOf('Activity').describe('The activity to copy.'),
      asRevision: z
        .boolean()
        .optional()
        .describe(
          'True makes the revision, or gives WRONG_STATE if there is one already. False makes an ordinary copy.',
        ),
    }),
    output: activitySchema,
  }),
  delete: commandEndpoint({
    path: '/api/Activities/Delete',
    summary: 'Deletes a draft with its badge, which frees its `externalId`.',
    keyScopes: ['ManageActivities'],
    access: 'signedIn',
    input: versioned,
    output: nothing,
  }),
  cancel: commandEndpoint({
    path: '/api/Activities/Cancel',
    summary: 'Cancels an activity for good, closing its open applications and offers.',
    keyScopes: ['ManageActivities'],
    access: 'signedIn',
    input: versioned.extend({ reason: text(LIMITS.note).min(1).describe('Shown to everyone.') }),
    output: activitySchema,
  }),
  handOver: commandEndpoint({
    ...teamCommand,
    path: '/api/Activities/HandOver',
    summary: 'Makes someone else an activity’s coordinator.',
    input: withPerson('The new coordinator.').extend({
      keepAsCoOrganiser: z
        .boolean()
        .optional()
        .describe('Whether the last coordinator stays as a co-organiser.'),
    }),
  }),
  addCoOrganiser: commandEndpoint({
    ...teamCommand,
    path: '/api/Activities/AddCoOrganiser',
    summary: 'Gives someone every right of an activity’s coordinator but handover.',
    input: withPerson('The new co-organiser, from any institution or none.'),
  }),
  removeCoOrganiser: commandEndpoint({
    ...teamCommand,
    path: '/api/Activities/RemoveCoOrganiser',
    summary: 'Takes a co-organiser off an activity.',
    input: withPerson('The co-organiser.'),
  }),
  setInstitutions: commandEndpoint({
    ...teamCommand,
    path: '/api/Activities/SetInstitutions',
    summary: 'Changes an activity’s coordinating institutions, which needs no approval.',
    input: versioned.extend({
      institutionIds: setOf(idOf('Institution')).describe('All of them.'),
    }),
  }),
};
