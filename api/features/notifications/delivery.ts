import type { ChangesHandler, Job } from '#api/platform/context.ts';
import { chunksOf } from '#api/platform/db/sets.ts';
import { translator } from '#api/platform/i18n.ts';
import { userIdOf } from '#domain/access/actor.ts';
import type { NotificationType } from '#domain/notifications/vocabulary.ts';
import { findMailedTicket } from '../attendance/tickets.ts';
import { findAccount, findActor } from '../users/queries.ts';
import { describeAmendments } from './amended.ts';
import { headlineOf, isAboutARole } from './headline.ts';
import { unsubscribeLinks } from './preferences.ts';
import { holdForDigest } from './queries/due.ts';
import { findNotification, insertNotifications } from './queries/inbox.ts';
import { findDeliveries } from './queries/preferences.ts';
import { findSubject, pathOf } from './subjects.ts';
import { mailPriorityOf, urgencyOf } from './urgency.ts';

const WITH_TICKET: readonly NotificationType[] = [
  'ApplicationAccepted',
  'ActivityStarting',
  'MeetingStarting',
];

export const notificationMail: Job<{ notificationId: string; type?: NotificationType }> = {
  name: 'notification-mail',
  priorityOf: ({ type }) => (type ? mailPriorityOf(type) : 0),
  async run(ctx, { notificationId }) {
    const notification = await findNotification(ctx, notificationId);
    if (!notification) return;
    const recipient = await findAccount(ctx, { id: notification.recipientId });
    const actor = await findActor(ctx, notification.recipientId);
    if (!recipient || !actor) return;
    const delivery = (await findDeliveries(ctx, recipient.id, [notification.type])).get(
      notification.type,
    );
    if (delivery === 'Digest') await holdForDigest(ctx, notificationId);
    if (delivery !== 'Immediate') return;
    // Read as the recipient, and now: someone who has lost access since is told nothing.
    const subject = await findSubject({ ...ctx, actor }, notification.subjectId);
    if (!subject) return;

    const t = translator('notifications', recipient.language);
    const headline = headlineOf(notification, subject.title, recipient.language);
    const { body, deadline, reason = subject.reason } = subject.byType?.[notification.type] ?? {};
    const changed = (await describeAmendments(ctx, [notification])).get(notificationId);
    const ticket =
      WITH_TICKET.includes(notification.type) &&
      (await findMailedTicket({ ...ctx, actor }, notification.subjectId));
    const letter = {
      subject: headline,
      paragraphs: [
        body ?? `${headline}.`,
        ...(changed?.[recipient.language].split('\n') ?? []),
        ...(subject.whatChanged?.(recipient.language) ?? []),
        ...(subject.mailLines?.(recipient.language) ?? []),
        ...(notification.type === 'AssertionReissued' ? [t('reissued')] : []),
        ...(reason ? [t('reason', { reason })] : []),
        ...(deadline ? [t('deadline', { deadline })] : []),
      ],
      ...(ticket && {
        picture: { dataUrl: ticket.picture, caption: t('ticket.show') },
        links: [{ label: t('ticket.open'), url: ctx.config.publicUrl + ticket.path }],
      }),
      action: { label: t('open'), url: ctx.config.publicUrl + pathOf(subject, notification.type) },
      unsubscribe: unsubscribeLinks(ctx, recipient.id, notification.type),
    };
    await ctx.mailer.send(recipient, letter, urgencyOf(notification.type));
  },
};

export const notifyOnChanges: ChangesHandler = async (ctx, changes) => {
  const news = changes.flatMap(({ entityId, notify, concerns, by = ctx.actor }) => {
    if (!notify) return [];
    const { type, userIds, includesActor, subjectId = entityId } = notify;
    const role = isAboutARole(type) ? (concerns?.role ?? null) : null;
    return [...new Set(userIds)]
      .filter((id) => includesActor || id !== userIdOf(by))
      .map((recipientId) => ({ type, subjectId, recipientId, role }));
  });
  for (const chunk of chunksOf(news)) {
    const stored = await insertNotifications(ctx, chunk);
    await ctx.enqueue(
      notificationMail,
      stored.map(({ id, type }) => ({ notificationId: id, type })),
    );
  }
};
