import { z } from 'zod';
import { clearable, idOf, line, searchWordsInput, setOf } from '../platform/fields.ts';
import { kindOfId } from '../platform/ids.ts';
import { LIMITS } from '../platform/limits.ts';
import { CODE } from './rules.ts';

export const ofActivity = z.object({ activityId: idOf('Activity').describe('The activity.') });

export const ofOccasion = ofActivity.extend({
  occasionId: z
    .string()
    .refine((id) => kindOfId(id) === 'Meeting' || kindOfId(id) === 'Activity')
    .meta({ format: 'id' })
    .describe('One of its meetings, or the activity itself if it has no timetable.'),
});
export type OfOccasion = z.infer<typeof ofOccasion>;

export const checkInInput = ofOccasion.extend({
  enrollmentId: idOf('Enrollment').describe('Whose attendance it is.'),
});

export const scanInput = ofOccasion.extend({
  ticket: z.string().max(LIMITS.attendance.ticket).describe('The text in the QR code.'),
});

export const walkInInput = ofOccasion.extend({
  userId: idOf('User').describe('Who has come.'),
});

export const enterCodeInput = ofActivity.extend({
  code: line(LIMITS.attendance.typedCode)
    .min(1)
    .describe(`The ${CODE.digits} digits on the organiser’s screen. Spaces are ignored.`),
});

export const attendanceSetInput = ofActivity.extend({
  expectedVersion: z.int32().describe('The `version` of its attendance that the caller saw.'),
  minimumPercent: clearable(z.int().min(1).max(100)).describe(
    'The share of its meetings that a participant must attend.',
  ),
  helperIds: setOf(idOf('User'), LIMITS.attendance.helpers).describe('All its door helpers.'),
});

export const confirmProposalInput = ofActivity.extend({
  fingerprint: line(LIMITS.shortText).describe('The proposal’s.'),
});

export const registerFilter = ofActivity
  .extend({ namePattern: searchWordsInput('person’s name') })
  .meta({ id: 'RegisterFilter', description: 'Whose register to read, and whom to find in it.' });
