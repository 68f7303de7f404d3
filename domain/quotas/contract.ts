import { z } from 'zod';
import { activitySchema } from '../activities/contract.ts';
import { commandEndpoint } from '../platform/endpoint.ts';
import { clearable, dateInput, distinctList, idOf, versionedInput } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';

const plannedQuota = z
  .object({
    institutionId: idOf('Institution').describe('Whose places they are.'),
    places: z.int().min(0).max(LIMITS.places).describe('At least as many as its people hold.'),
  })
  .meta({ id: 'PlannedQuota', description: 'The places to keep for one institution.' });

export const quotasInput = versionedInput('Activity').extend({
  quotas: distinctList(plannedQuota, { by: 'institutionId', max: LIMITS.quotas }).describe(
    'All of them, in place of those that it has.',
  ),
  releaseDate: clearable(dateInput).describe(
    'The day, in the activity’s zone, from which unused places go to anyone.',
  ),
});

const command = { access: 'signedIn', output: activitySchema } as const;

export const quotaEndpoints = {
  set: commandEndpoint({
    ...command,
    path: '/api/Quotas/Set',
    summary:
      'Shares an activity’s places among institutions, without an amendment. Places that come free are offered.',
    input: quotasInput,
  }),
  release: commandEndpoint({
    ...command,
    path: '/api/Quotas/Release',
    summary:
      'Ends an activity’s quotas, so that their unused places go to anyone, the waiting list first.',
    input: versionedInput('Activity'),
  }),
};
