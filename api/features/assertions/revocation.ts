import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Assertion, assertionEndpoints } from '#domain/assertions/contract.ts';
import { assertionPolicy } from '#domain/assertions/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { found } from '#domain/platform/errors.ts';
import { refreshStatusList } from './credentials/status-list.ts';
import { signAssertion } from './issue.ts';
import { type AssertionRecord, getAssertion, getAssertionLocked } from './queries/read.ts';
import { changeAssertion } from './queries/write.ts';

export async function revoke(
  ctx: Context,
  { id, holderId, enrollmentId, statusListId }: AssertionRecord,
  revocationReason: string,
  toldAs: 'AssertionRevoked' | 'AssertionReissued',
): Promise<void> {
  await changeAssertion(ctx, id, {
    revokedAt: ctx.clock.now(),
    revocationReason,
    isOnProfile: false,
  });
  await refreshStatusList(ctx, statusListId);
  await recordChange(ctx, {
    type: 'assertion.revoked',
    entityId: id,
    details: { enrollmentId },
    notify: { type: toldAs, userIds: holderId ? [holderId] : [] },
  });
}

export async function revokeAssertion(
  ctx: Context,
  { id, reason }: InputOf<typeof assertionEndpoints.revoke>,
): Promise<Assertion> {
  const assertion = await getAssertionLocked(ctx, id);
  assertionPolicy.enforce(ctx.actor, 'revoke', assertion);
  await revoke(ctx, assertion, reason, 'AssertionRevoked');
  return getAssertion(ctx, id);
}

/** If the new one cannot be issued, the transaction takes the revocation back. */
export async function reissueAssertion(
  ctx: Context,
  { id, reason, grades }: InputOf<typeof assertionEndpoints.reissue>,
): Promise<Assertion> {
  const old = await getAssertionLocked(ctx, id);
  assertionPolicy.enforce(ctx.actor, 'reissue', old);
  await revoke(ctx, old, reason, 'AssertionReissued');
  const issued = await signAssertion(
    ctx,
    { enrollmentId: found(old.enrollmentId), grades },
    { tellsHolder: false },
  );
  await changeAssertion(ctx, issued.id, { isOnProfile: old.isOnProfile });
  return getAssertion(ctx, issued.id);
}
