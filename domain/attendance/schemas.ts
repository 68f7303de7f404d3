import { z } from 'zod';
import { enumOf, id, instant, version } from '../platform/fields.ts';
import { CHECK_IN_METHODS } from './rules.ts';

const occasionSchema = z
  .object({
    occasionId: id.describe('The meeting’s id, or the activity’s.'),
    title: z.string().describe('Its title.'),
    startsAt: instant.describe('When it starts.'),
    endsAt: instant.describe('When it ends.'),
    arrivedCount: z.int().describe('How many of those on the register have been checked in.'),
    isOpen: z.boolean().describe('Whether the caller can check people in to it now.'),
    takesCode: z.boolean().describe('Whether participants can check themselves in to it now.'),
  })
  .meta({
    id: 'Occasion',
    description: 'What attendance is taken at: a meeting, or an activity that has no timetable.',
  });
export type Occasion = z.infer<typeof occasionSchema>;

export const attendanceSchema = z
  .object({
    id: id.describe('The activity’s.'),
    version,
    minimumPercent: z
      .int()
      .nullable()
      .describe('The share of the occasions that must be attended.'),
    requiredCount: z.int().nullable().describe('How many occasions that is.'),
    expectedCount: z.int().describe('How many people are on the register.'),
    occasions: z.array(occasionSchema).describe('Earliest first.'),
    nearestOccasionId: id.nullable().describe('The one that is on now, or else nearest in time.'),
    helperIds: z.array(id).describe('Its door helpers. Empty for anyone but its organisers.'),
  })
  .meta({ id: 'Attendance', description: 'How an activity’s attendance is taken.' });
export type Attendance = z.infer<typeof attendanceSchema>;

const checkInSchema = z
  .object({
    occasionId: id.describe('The meeting’s id, or the activity’s.'),
    checkedInAt: instant.describe('When it was recorded.'),
    method: enumOf('CheckInMethod', CHECK_IN_METHODS, 'How someone was checked in.').describe(
      'By their ticket, by their name, or by themselves with a code.',
    ),
  })
  .meta({ id: 'CheckIn', description: 'One person’s presence at one occasion.' });
export type CheckIn = z.infer<typeof checkInSchema>;

export const registerEntrySchema = z
  .object({
    id: id.describe('The enrollment’s.'),
    enrollmentId: id.describe('Their enrollment.'),
    name: z.string().describe('Their full name.'),
    institutionName: z.string().nullable().describe('Their university, to tell namesakes apart.'),
    isConfirmed: z.boolean().describe('False while they have yet to accept their place.'),
    participated: z
      .boolean()
      .nullable()
      .describe('What the organisers have recorded. Null until they do, and for a door helper.'),
    checkIns: z.array(checkInSchema).describe('Earliest first.'),
  })
  .meta({ id: 'RegisterEntry', description: 'Someone who holds a place, and when they came.' });
export type RegisterEntry = z.infer<typeof registerEntrySchema>;

export const arrivalSchema = z
  .object({
    enrollmentId: id.describe('Their enrollment.'),
    occasionId: id.describe('What they are checked in to.'),
    name: z.string().describe('Their full name.'),
    checkedInAt: instant.describe('When they were first checked in to it.'),
    wasAlreadyIn: z.boolean().describe('Whether that was before this command.'),
    isConfirmed: z.boolean().describe('False while they have yet to accept their place.'),
  })
  .meta({ id: 'Arrival', description: 'What a door is told of someone whom it checks in.' });
export type Arrival = z.infer<typeof arrivalSchema>;

export const ticketSchema = z
  .object({
    id: id.describe('The enrollment’s.'),
    text: z.string().describe('What its QR code says: the enrollment’s id and a signature.'),
    holderName: z.string().describe('The participant’s full name.'),
    picture: z.string().describe('The QR code as a `data:` address, with one pixel to a module.'),
    takesCode: z.boolean().describe('Whether its holder can check themselves in now.'),
    requiredCount: z.int().nullable().describe('How many occasions they must attend.'),
    occasions: z
      .array(
        occasionSchema
          .pick({ occasionId: true, title: true, startsAt: true })
          .extend({ checkedInAt: instant.nullable().describe('When they were checked in.') })
          .meta({ id: 'TicketOccasion', description: 'An occasion that a ticket is good for.' }),
      )
      .describe('Earliest first.'),
  })
  .meta({ id: 'Ticket', description: 'What a participant shows at the door.' });
export type Ticket = z.infer<typeof ticketSchema>;

export const checkInCodeSchema = z
  .object({
    digits: z.string().describe('What participants type.'),
    secondsLeft: z.int().describe('Until the next one. This one works for a minute after that.'),
  })
  .meta({ id: 'CheckInCode', description: 'Lets those at an online meeting check themselves in.' });
export type CheckInCode = z.infer<typeof checkInCodeSchema>;

export const proposalSchema = z
  .object({
    participatedCount: z.int().describe('How many have reached the minimum.'),
    absentCount: z.int().describe('How many have not.'),
    canBeConfirmed: z.boolean().describe('From the last day, once the last occasion has begun.'),
    fingerprint: z.string().describe('What `attendanceConfirm` takes, to do exactly this.'),
  })
  .meta({
    id: 'AttendanceProposal',
    description: 'What the minimum says of the participants whom nobody has marked yet.',
  });
export type Proposal = z.infer<typeof proposalSchema>;
