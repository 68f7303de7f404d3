import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { calendarEndpoints as endpoints, calendarFeedSchema } from '#domain/calendars/contract.ts';

commandMutation('calendarFeedSet', {
  endpoint: endpoints.setFeed,
  returns: { calendarFeed: { ref: valueType(calendarFeedSchema) } },
});
