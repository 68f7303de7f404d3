import { z } from 'zod';
import { commandEndpoint, readEndpoint } from '../platform/endpoint.ts';
import { url } from '../platform/fields.ts';

export const calendarFeedSchema = z
  .object({ url: url.nullable().describe('Its secret address. Null while the feed is off.') })
  .meta({ id: 'CalendarFeed', description: 'A person’s activities, as an iCalendar feed.' });

export type CalendarFeed = z.infer<typeof calendarFeedSchema>;

export const calendarEndpoints = {
  getFeed: readEndpoint({
    path: '/api/Calendars/GetFeed',
    summary: 'The caller’s personal calendar feed.',
    access: 'signedIn',
    input: z.object({}),
    output: calendarFeedSchema,
  }),
  setFeed: commandEndpoint({
    path: '/api/Calendars/SetFeed',
    summary:
      'Gives the caller’s feed a new address, or turns it off. The old address stops working.',
    access: 'signedIn',
    input: z.object({ isEnabled: z.boolean().describe('False turns the feed off.') }),
    output: calendarFeedSchema,
  }),
};
