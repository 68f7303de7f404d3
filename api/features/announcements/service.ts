import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { Announcement, announcementEndpoints } from '#domain/announcements/contract.ts';
import { PARTICIPANT_STATES } from '#domain/enrollments/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { getActivity } from '../activities/queries/read.ts';
import { findApplicantIds } from '../enrollments/queries/write.ts';
import { findSelectedIds, insertAnnouncement, insertRecipients } from './queries.ts';

export async function sendAnnouncement(
  ctx: Context,
  { enrollmentIds, ...message }: InputOf<typeof announcementEndpoints.send>,
): Promise<Announcement> {
  activityPolicy.enforce(ctx.actor, 'announce', await getActivity(ctx, message.activityId));
  const userIds = enrollmentIds
    ? await findSelectedIds(ctx, message.activityId, enrollmentIds)
    : await findApplicantIds(ctx, message.activityId, PARTICIPANT_STATES);
  if (enrollmentIds && userIds.length < new Set(enrollmentIds).size)
    throw new Refusal(problem('NOT_FOUND', 'enrollmentIds'));
  if (userIds.length === 0) throw new Refusal('NO_PARTICIPANTS');

  const announcement = {
    ...message,
    isForSelection: enrollmentIds !== undefined,
    id: newId('Announcement'),
    authorId: signedInUser(ctx.actor).userId,
    sentAt: ctx.clock.now(),
  };
  await insertAnnouncement(ctx, announcement);
  if (enrollmentIds) await insertRecipients(ctx, announcement.id, userIds);
  await recordChange(ctx, {
    type: 'announcement.sent',
    entityId: announcement.id,
    notify: { type: 'AnnouncementSent', userIds },
  });
  return announcement;
}
