import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { announcementEndpoints as endpoints } from '#domain/announcements/contract.ts';
import { personalData } from './personal-data.ts';
import { findAnnouncements, listAnnouncementsByActivities } from './queries.ts';
import { sendAnnouncement } from './service.ts';

export const announcements: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findAnnouncements(ctx, ids)),
    route(endpoints.listByActivities, listAnnouncementsByActivities),
    route(endpoints.send, sendAnnouncement),
  ],
  personalData,
};
