import { recordChange } from '#api/platform/changes/record.ts';
import type { Context, Job } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import { found } from '#domain/platform/errors.ts';
import { newId } from '#domain/platform/ids.ts';
import { findAccount } from '../users/queries.ts';
import { currentIssuer } from './credentials/issuer.ts';
import { copyOfBadge } from './credentials/open-badge.ts';
import { sign } from './credentials/signatures.ts';
import { refreshStatusList, takeStatusEntry } from './credentials/status-list.ts';
import { rotateKey } from './issuer-settings.ts';
import { describeSigningKeys, lockSigningKeys, markDisowned } from './queries/issuer.ts';
import { getAssertionLocked } from './queries/read.ts';
import {
  findListIdsSignedBy,
  findLiveIdsSignedBy,
  findStoredAssertion,
} from './queries/signed-by.ts';
import { insertAssertion } from './queries/write.ts';
import { revoke } from './revocation.ts';

/** A copy, because the badge, the activity or the holder's name may have changed since the award. */
async function issueCopy(ctx: Context, oldId: string, isOnProfile: boolean): Promise<void> {
  const old = found(await findStoredAssertion(ctx, oldId));
  const [id, issuer] = [newId('Assertion'), await currentIssuer(ctx)];
  const status = await takeStatusEntry(ctx, issuer);
  const credential = await sign(ctx, issuer, copyOfBadge(old.credential, id, { issuer, status }));
  await insertAssertion(ctx, {
    ...old,
    id,
    isOnProfile,
    grades: JSON.stringify(old.grades),
    credential: JSON.stringify(credential),
    statusListId: status.listId,
    statusIndex: status.index,
    revokedAt: null,
    revocationReason: null,
  });
  await recordChange(ctx, {
    type: 'assertion.issued',
    entityId: id,
    details: { enrollmentId: old.enrollmentId },
  });
}

export const replaceDisowned: Job<{ assertionId: string }> = {
  name: 'replace-disowned-assertion',
  run: (ctx, { assertionId }) =>
    ctx.transaction(async () => {
      if (!(await findStoredAssertion(ctx, assertionId))) return;
      const old = await getAssertionLocked(ctx, assertionId);
      if (old.revokedAt) return;
      const holder = old.holderId ? await findAccount(ctx, { id: old.holderId }) : undefined;
      const reason = translator('certificate', holder?.language ?? 'en')('keyDisowned');
      await revoke(ctx, old, reason, 'AssertionReissued');
      // Someone whose account was erased could never learn where a new one is.
      if (holder) await issueCopy(ctx, assertionId, old.isOnProfile ?? false);
    }),
};

/** Gives the number of badges that are to be reissued, which the server then does one by one. */
export async function disownKey(ctx: Context, publicKey: string): Promise<number> {
  await lockSigningKeys(ctx);
  const keys = await describeSigningKeys(ctx);
  const { retiredAt, disownedAt } = found(keys.find((key) => key.publicKey === publicKey));
  if (!retiredAt) await rotateKey(ctx, { publicKey });
  await markDisowned(ctx, publicKey);
  // Or the badges of other keys would fail with the list that they name.
  for (const id of await findListIdsSignedBy(ctx, publicKey)) await refreshStatusList(ctx, id);
  const ids = await findLiveIdsSignedBy(ctx, publicKey);
  await ctx.enqueue(
    replaceDisowned,
    ids.map((assertionId) => ({ assertionId })),
  );
  if (!disownedAt) await recordChange(ctx, { type: 'issuer.keyDisowned', entityId: publicKey });
  return ids.length;
}
