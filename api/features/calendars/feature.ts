import type { Context } from '#api/platform/context.ts';
import type { Feature } from '#api/platform/feature.ts';
import { rawRoute, type Route, route } from '#api/platform/http/route.ts';
import { calendarEndpoints as endpoints } from '#domain/calendars/contract.ts';
import { found } from '#domain/platform/errors.ts';
import { personalData } from './personal-data.ts';
import {
  activityCalendar,
  communityCalendar,
  getFeed,
  personalCalendar,
  setFeed,
} from './service.ts';

function calendarRoute(
  folder: string,
  summary: string,
  read: (ctx: Context, name: string) => Promise<string>,
): Route {
  return rawRoute({
    method: 'GET',
    path: `/calendars/${folder}/:fileName`,
    summary,
    access: 'public',
    produces: 'text/calendar; charset=utf-8',
    async handle(ctx, { params: { fileName = '' } }, reply) {
      reply.header('cache-control', 'private, no-cache');
      return read(ctx, found(/^([\w-]+)\.ics$/.exec(fileName)?.[1]));
    },
  });
}

export const calendars: Feature = {
  routes: [
    route(endpoints.getFeed, getFeed),
    route(endpoints.setFeed, setFeed),
    calendarRoute(
      'activities',
      'An activity as an iCalendar file, named by its id and `.ics`.',
      activityCalendar,
    ),
    calendarRoute(
      'communities',
      'The feed of a community’s activities, named by its id and `.ics`.',
      communityCalendar,
    ),
    calendarRoute(
      'people',
      'The feed of the activities in which a person holds a place or runs a timetable, and of the deadlines of those that they saved, at its secret address.',
      personalCalendar,
    ),
  ],
  personalData,
};
