import { Readable } from 'node:stream';
import { recordChanges } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { inBatches } from '#api/platform/db/batches.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import type { PersonalData } from '#api/platform/personal-data/hooks.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { refreshStatusList } from './credentials/status-list.ts';
import { findCredentials } from './queries/read.ts';
import { deleteAssertions, findHeldBy, findRevokedOfErased } from './queries/removal.ts';

/** Copies of them that others hold read as revoked from then on. */
async function eraseAssertions(ctx: Context, ids: readonly string[]): Promise<void> {
  for (const listId of await deleteAssertions(ctx, ids)) await refreshStatusList(ctx, listId);
  await recordChanges(
    ctx,
    ids.map((entityId) => ({ type: 'assertion.erased', entityId })),
  );
}

export const personalData: PersonalData = {
  name: 'badges',
  holdings: {
    earned: {
      table: 'assertions',
      by: 'holderId',
      // oxfmt-ignore
      shows: [
        'id', 'name', 'recipientName', 'awardingBody', 'grades', 'ectsCredits', 'eqfLevel',
        'issuedOn', 'validUntil', 'revokedAt', 'revocationReason', 'isOnProfile',
      ],
      onErasure: { isOnProfile: false },
    },
    // The other columns are about the people who were awarded.
    issuedInBulk: {
      table: 'bulkIssueEntries',
      by: 'requesterId',
      key: ['enrollmentId'],
      shows: ['activityId'],
      onErasure: 'keep',
    },
  },
  async entries(ctx, { id: holderId }) {
    return (await findHeldBy(ctx, holderId)).map(({ id }) => ({
      path: `credentials/${id}.json`,
      async open() {
        const { credential } = foundOne(await findCredentials(ctx, [id]));
        return Readable.from(Buffer.from(JSON.stringify(credential, null, 2)));
      },
    }));
  },
  async erase(ctx, { id: holderId, keepBadges }) {
    // Their activities are locked, so no badge is being issued to them at this moment.
    const held = await findHeldBy(ctx, holderId);
    await eraseAssertions(
      ctx,
      held.filter(({ revokedAt }) => !keepBadges || revokedAt !== null).map(({ id }) => id),
    );
  },
};

/** A badge was kept to be verified, so once it is revoked there is no reason to keep the name. */
export const keptBadgeExpiry = expiry('revoked badges of erased accounts', 0, (ctx) =>
  inBatches(() =>
    ctx.transaction(async () => {
      const ids = await findRevokedOfErased(ctx);
      await eraseAssertions(ctx, ids);
      return ids.length;
    }),
  ),
);
