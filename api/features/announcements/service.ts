import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { signedInUser } from '#domain/access/actor.ts';
import { activityPolicy } from '#domain/activities/policy.ts';
import type { Announcement, announcementEndpoints } from '#domain/announcements/contract.ts';
import { PARTICIPANT_STATES } from '#domain/enrollments/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { getActivity } from '../activities/queries/read.ts';
import { findApplicantIds } from '../enrollments/queries/write.ts';
import { insertAnnouncement } from './queries.ts';

export async function sendAnnouncement(
  ctx: Context,
  message: InputOf<typeof announcementEndpoints.send>,
): Promise<Announcement> {
  activityPolicy.enforce(ctx.actor, 'announce', await getActivity(ctx, message.activityId));
  const userIds = await findApplicantIds(ctx, message.activityId, PARTICIPANT_STATES);
  if (userIds.length === 0) throw new Refusal('NO_PARTICIPANTS');

  const announcement = {
    ...message,
    id: newId('Announcement'),
    authorId: signedInUser(ctx.actor).userId,
    sentAt: ctx.clock.now(),
  };
  await insertAnnouncement(ctx, announcement);
  await recordChange(ctx, {
    type: 'announcement.sent',
    entityId: announcement.id,
    notify: { type: 'AnnouncementSent', userIds },
  });
  return announcement;
}
