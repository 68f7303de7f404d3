import { z } from 'zod';
import { batchEndpoint, commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, idOf, instant, line } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';
import { translatedText } from '../platform/translated.ts';
import { DELIVERIES, MAIL_TOPICS, NOTIFICATION_TYPES, UNSUBSCRIBABLE } from './vocabulary.ts';

const topic = enumOf('MailTopic', MAIL_TOPICS, 'A type of notification, or the newsletter.');
const delivery = enumOf('MailDelivery', DELIVERIES, 'When a topic is mailed.');

const notificationSchema = z
  .object({
    id,
    type: enumOf(
      'NotificationType',
      NOTIFICATION_TYPES,
      'What a notification tells of. More types may be added.',
    ).describe('What happened.'),
    headline: translatedText.describe('What happened, in one sentence.'),
    whatChanged: translatedText
      .nullable()
      .describe('For an amendment or a timetable, a line for each thing that changed.'),
    path: z.string().describe('The page on which to act on it.'),
    createdAt: instant.describe('When it happened.'),
    readAt: instant.nullable().describe('When it was marked as read.'),
  })
  .meta({ id: 'Notification', description: 'Something that a user was told.' });

export const inboxSchema = z
  .object({
    unreadCount: z.int().describe('How many notifications are unread.'),
    stamp: z
      .string()
      .describe('Changes when a notification arrives or is read, and when one may have gone.'),
  })
  .meta({ id: 'Inbox', description: 'The state of the caller’s notifications.' });

const followedInboxSchema = inboxSchema.extend({
  channel: z.string().describe('Its name in `GetSignals`.'),
});

export const mailPreferenceSchema = z
  .object({
    topic: topic.describe('What it is about.'),
    delivery: delivery.describe('When it is mailed.'),
  })
  .meta({ id: 'MailPreference', description: 'How the caller hears of one topic.' });

export const mailFailureSchema = z
  .object({
    kind: z.string().describe('The queue that the mails are in.'),
    error: z.string().describe('Why the last attempt failed.'),
    count: z.int().describe('How many mails failed in this way.'),
    since: instant.describe('When the oldest was queued.'),
    isAbandoned: z.boolean().describe('Whether automatic retries have run out.'),
  })
  .meta({ id: 'MailFailure', description: 'Mails that could not be sent, for one reason.' });

export type Notification = z.infer<typeof notificationSchema>;
export type Inbox = z.infer<typeof inboxSchema>;
export type FollowedInbox = z.infer<typeof followedInboxSchema>;
export type MailPreference = z.infer<typeof mailPreferenceSchema>;

export const unsubscribeInput = z.object({
  userId: idOf('User').describe('Whose mail to stop.'),
  notificationType: enumOf(
    'UnsubscribeTopic',
    UNSUBSCRIBABLE,
    'A mail topic, or the daily digest.',
  ).describe('Which mail to stop.'),
  token: line(LIMITS.token)
    .nullish()
    .describe('From the mailed link. Without it, that user must be signed in.'),
});

export const notificationEndpoints = {
  getByIds: batchEndpoint('Notifications', notificationSchema),
  list: listEndpoint({
    path: '/api/Notifications/List',
    summary: `Those of the caller’s latest ${LIMITS.inbox} notifications whose subjects they may still see.`,
    access: 'signedIn',
    filter: z
      .object({ unreadOnly: z.boolean().optional().describe('Leaves out those that are read.') })
      .meta({ id: 'NotificationFilter', description: 'Narrows a list of notifications.' }),
    sortField: enumOf(
      'NotificationSortField',
      ['CreationDate'],
      'What notifications are sorted by.',
    ).default('CreationDate'),
    node: notificationSchema,
  }),
  getInbox: readEndpoint({
    path: '/api/Notifications/GetInbox',
    summary: 'How many of the caller’s notifications are unread.',
    access: 'signedIn',
    input: z.object({
      unlessStamp: line(LIMITS.shortText)
        .optional()
        .describe('The answer is null while this stamp is current.'),
    }),
    output: followedInboxSchema.nullable(),
  }),
  getSignals: readEndpoint({
    path: '/api/Notifications/GetSignals',
    summary:
      'Which inboxes have changed in the last minute, under names that only their owners know. One caller can so follow thousands.',
    access: 'public',
    input: z.object({
      after: z
        .string()
        .regex(/^\d{1,18}$/)
        .optional()
        .describe('The last answer’s `cursor`. Without it, nothing is listed.'),
    }),
    output: z.object({
      cursor: z.string().describe('Where to go on from.'),
      signals: z
        .array(
          z.object({
            channel: z.string().describe('As `GetInbox` gave it.'),
            mark: z.string().describe('A change may be listed again, with the same mark.'),
          }),
        )
        .describe('The inboxes that have changed.'),
      sight: z
        .string()
        .describe('Changes when anyone’s notifications may have gone out of their sight.'),
    }),
  }),
  mark: commandEndpoint({
    path: '/api/Notifications/Mark',
    summary: 'Marks the caller’s notifications as read or unread.',
    access: 'signedIn',
    input: z.object({
      ids: z
        .array(idOf('Notification'))
        .max(LIMITS.batchSize)
        .optional()
        .describe('Which ones. All, when omitted.'),
      isRead: z.boolean().describe('The mark to give them.'),
    }),
    output: nothing,
  }),
  getPreferences: readEndpoint({
    path: '/api/Notifications/GetPreferences',
    summary:
      'When each topic is mailed to the caller: never, while their `sendNotifications` is off.',
    access: 'signedIn',
    input: z.object({}),
    output: z.array(mailPreferenceSchema),
  }),
  setPreferences: commandEndpoint({
    path: '/api/Notifications/SetPreferences',
    summary:
      'Chooses when some topics are mailed to the caller. A newsletter never waits for the digest.',
    access: 'signedIn',
    input: z.object({
      topics: z.array(topic).min(1).max(LIMITS.batchSize).describe('The topics to change.'),
      delivery: delivery.describe('When to mail them.'),
    }),
    output: nothing,
  }),
  unsubscribe: commandEndpoint({
    path: '/api/Notifications/Unsubscribe',
    summary: 'Stops one kind of mail to a user.',
    access: 'public',
    input: unsubscribeInput,
    output: nothing,
  }),
  getFailures: readEndpoint({
    path: '/api/Mail/GetFailures',
    summary: 'The mails that could not be sent, by reason. Null for anyone but an Admin.',
    access: 'signedIn',
    input: z.object({}),
    output: z.array(mailFailureSchema).nullable(),
  }),
  retry: commandEndpoint({
    path: '/api/Mail/Retry',
    summary: 'Tries failed mails again, without waiting for their backoff.',
    access: 'signedIn',
    input: z.object({
      kind: line(LIMITS.shortText).optional().describe('Only those in this queue.'),
    }),
    output: nothing,
  }),
};
