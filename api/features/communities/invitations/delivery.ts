import { recordChanges } from '#api/platform/changes/record.ts';
import type { ChangeHandler, Context, Job } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import { INVITATION_DAYS } from '#domain/communities/vocabulary.ts';
import { fullName } from '#domain/users/names.ts';
import { findBlockerIds } from '../../users/blocks/queries.ts';
import { findAccount } from '../../users/queries.ts';
import { findJoinStatus } from '../queries/memberships.ts';
import { findCommunities } from '../queries/read.ts';
import { findOpenInvitationIds, findStoredInvitation } from './queries.ts';
import { invitationPath } from './tokens.ts';

function tell(ctx: Context, invitationIds: string[], userId: string): Promise<void> {
  const notify = { type: 'InvitedToCommunity', userIds: [userId], includesActor: true } as const;
  return recordChanges(
    ctx,
    invitationIds.map((entityId) => ({ type: 'invitation.sent', entityId, notify })),
  );
}

/** An account gets a notification, under its own mail preferences. Any other address gets a letter. */
export const invitationDelivery: Job<{ invitationId: string }> = {
  name: 'community-invitation',
  async run(ctx, { invitationId }) {
    const invitation = await findStoredInvitation(ctx, invitationId);
    if (invitation?.status !== 'Open' || !invitation.inviterId) return;
    const { communityId, inviterId, inviteeId, email } = invitation;
    const [community] = await findCommunities(ctx, [communityId]);
    const inviter = await findAccount(ctx, { id: inviterId });
    if (!community || !inviter) return;

    const account = await findAccount(ctx, email ? { email } : { id: inviteeId ?? '' });
    if (account?.confirmedAt) {
      const standing = await findJoinStatus(ctx, communityId, account.id);
      const blockers = await findBlockerIds(ctx, inviterId, [account.id]);
      if (standing === 'Accepted' || standing === 'Banned' || blockers.length > 0) return;
      await ctx.transaction(() => tell(ctx, [invitationId], account.id));
    } else if (email) {
      const { language } = inviter;
      const t = translator('mail', language);
      const values = { community: community.name, name: fullName(inviter), days: INVITATION_DAYS };
      const letter = {
        subject: t('communityInvitation.subject', values),
        paragraphs: [
          t('communityInvitation.from', values),
          ...(community.shortDescription ? [community.shortDescription] : []),
          t('communityInvitation.terms', values),
        ],
        action: {
          label: t('communityInvitation.action'),
          url: ctx.config.publicUrl + invitationPath(ctx, invitationId),
        },
      };
      await ctx.mailer.send({ email, name: '', language }, letter, 'bulk');
    }
  },
};

/** Someone who signs up in another browser than their invitation's still finds it waiting. */
export const remindOfInvitations: ChangeHandler = async (ctx, { type, entityId }) => {
  if (type !== 'user.confirmed') return;
  const account = await findAccount(ctx, { id: entityId });
  await tell(ctx, await findOpenInvitationIds(ctx, { email: account?.email }), entityId);
};
