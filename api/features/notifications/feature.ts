import { listJobFailures, retryFailedJobs } from '#api/platform/db/job-failures.ts';
import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import { notificationEndpoints as endpoints } from '#domain/notifications/contract.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { notificationMail, notifyOnChanges } from './delivery.ts';
import { digestMail, digests } from './digest.ts';
import { findNotifications, getInbox, getSignals, listNotifications } from './inbox.ts';
import { oneClickRoutes } from './one-click.ts';
import { personalData } from './personal-data.ts';
import { getPreferences, setPreferences, unsubscribe } from './preferences.ts';
import { deleteNotificationsUpTo, deleteOldSignals, markNotifications } from './queries/inbox.ts';
import { reminders } from './reminders.ts';

export const notifications: Feature = {
  routes: [
    route(endpoints.getByIds, (ctx, { ids }) => findNotifications(ctx, ids)),
    route(endpoints.list, listNotifications),
    route(endpoints.getInbox, getInbox),
    route(endpoints.getSignals, getSignals),
    route(endpoints.mark, markNotifications),
    route(endpoints.getPreferences, getPreferences),
    route(endpoints.setPreferences, setPreferences),
    route(endpoints.unsubscribe, unsubscribe),
    ...oneClickRoutes,
    route(endpoints.getFailures, async ({ actor, db }) =>
      sitePolicy.allowedActions(actor, { traits: [] }).includes('setUp')
        ? listJobFailures(db)
        : null,
    ),
    route(endpoints.retry, ({ actor, db }, { kind }) => {
      sitePolicy.enforce(actor, 'setUp', { traits: [] });
      return retryFailedJobs(db, kind);
    }),
  ],
  jobs: [notificationMail, digestMail],
  sweeps: [
    reminders,
    digests,
    { name: 'expire inbox signals', everyMs: MINUTE, run: deleteOldSignals },
    expiry('notifications', RETENTION.notification, deleteNotificationsUpTo),
  ],
  onChanges: notifyOnChanges,
  personalData,
};
