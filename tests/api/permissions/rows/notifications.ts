import { unsubscribeLinks } from '#api/features/notifications/preferences.ts';
import { notificationEndpoints } from '#domain/notifications/contract.ts';
import { apply, publishActivity } from '#tests/support/activities.ts';
import { EVERYONE, SIGNED_IN } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ campus, people, staff }) {
  const { organiser, applicant, user } = people;
  await apply(applicant, await publishActivity(staff));
  const [notification] = await organiser.nodes(notificationEndpoints.list);
  const { pathname, search } = new URL(
    unsubscribeLinks(campus.ctx, user.id, 'Newsletter').oneClickUrl,
  );
  const oneClick = '/unsubscribe/:userId/:notificationType/one-click';
  return [
    lookup('Notifications/GetByIds', 'node', ['organiser'], notification),
    listing('Notifications/List', 'notifications', ['organiser'], notification),
    row(
      'Notifications/GetInbox',
      ['inbox', 'inboxChanged'],
      SIGNED_IN,
      {},
      { shows: 'unreadCount' },
    ),
    row('Notifications/GetSignals', null, EVERYONE, { after: '1' }),
    row('Notifications/Mark', 'notificationsMark', SIGNED_IN, { isRead: true }),
    row('Notifications/GetPreferences', 'mailPreferences', SIGNED_IN),
    row('Notifications/SetPreferences', 'mailPreferencesSet', SIGNED_IN, {
      topics: ['Mentioned'],
      delivery: 'None',
    }),
    row('Notifications/Unsubscribe', 'mailUnsubscribe', ['user'], {
      userId: user.id,
      notificationType: 'Mentioned',
    }),
    row(`GET ${oneClick}`, null, EVERYONE, {}, { url: pathname + search }),
    row(`POST ${oneClick}`, null, EVERYONE, {}, { url: pathname + search }),
    row(`POST ${oneClick}`, null, ['user'], {}, { url: pathname }),
    row('Mail/GetFailures', 'mailFailures', ['Admin'], {}, { shows: '[' }),
    row('Mail/Retry', 'mailRetry', ['Admin']),
  ];
}
