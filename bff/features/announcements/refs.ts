import { defineEntity } from '#bff/platform/schema/entity.ts';
import { announcementEndpoints } from '#domain/announcements/contract.ts';

export const Announcement = defineEntity('Announcement', announcementEndpoints.getByIds);
