import { z } from 'zod';
import {
  clearable,
  dateInput,
  idOf,
  line,
  timeInput,
  titleInput,
  versionedInput,
  webAddress,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';

const meetingFields = z.object({
  title: titleInput.describe('What it is called.'),
  date: dateInput.describe('The day on which it starts, in the activity’s zone.'),
  startTime: timeInput.min(1).describe('When it starts, as HH:mm in the activity’s zone.'),
  endDate: clearable(dateInput).describe('The day on which it ends, when that is a later one.'),
  endTime: timeInput.min(1).describe('When it ends, as HH:mm in the activity’s zone.'),
  location: clearable(line(LIMITS.shortText)).describe('Its room.'),
  joinUrl: clearable(webAddress).describe('Its joining link, an http or https address.'),
});

const activityId = idOf('Activity').describe('The activity whose timetable it is.');

export const meetingAddInput = meetingFields.extend({
  activityId,
  repeatWeeklyUntil: clearable(dateInput).describe(
    'Repeats it each week at the same local hour, up to and including this day.',
  ),
});

export const meetingUpdateInput = versionedInput('Meeting').extend(meetingFields.partial().shape);

export const timetableMoveInput = z.object({
  activityId,
  firstDate: dateInput.describe('The new day of the first meeting.'),
});
