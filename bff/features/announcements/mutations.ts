import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { announcementEndpoints } from '#domain/announcements/contract.ts';
import { Announcement } from './refs.ts';

commandMutation('announcementSend', {
  endpoint: announcementEndpoints.send,
  returns: { announcement: Announcement },
});
