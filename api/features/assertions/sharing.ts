import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Call } from '#api/platform/http/route.ts';
import { spendAllowance } from '#api/platform/rate-limits/limiter.ts';
import { SYSTEM } from '#domain/access/actor.ts';
import type { Assertion, assertionEndpoints } from '#domain/assertions/contract.ts';
import { assertionPolicy } from '#domain/assertions/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { foundOne } from '#domain/platform/errors.ts';
import { HOUR } from '#domain/platform/time.ts';
import { recipientHash } from './credentials/open-badge.ts';
import { findCredentials, getAssertion, getAssertionLocked } from './queries/read.ts';
import { changeAssertion } from './queries/write.ts';

/** Keeps the holder's current address from being found by guessing. */
const RECIPIENT_TESTS = { name: 'recipient tests', max: 60, windowMs: HOUR };

export async function setOnProfile(
  ctx: Context,
  { id, isOnProfile }: InputOf<typeof assertionEndpoints.setOnProfile>,
): Promise<Assertion> {
  assertionPolicy.enforce(ctx.actor, 'share', await getAssertionLocked(ctx, id));
  await changeAssertion(ctx, id, { isOnProfile });
  await recordChange(ctx, {
    type: isOnProfile ? 'assertion.shown' : 'assertion.hidden',
    entityId: id,
  });
  return getAssertion(ctx, id);
}

export async function testRecipient(
  ctx: Context,
  { id, email }: InputOf<typeof assertionEndpoints.testRecipient>,
  { ip }: Call,
): Promise<{ matches: boolean }> {
  const { holderEmail } = await getAssertion({ ...ctx, actor: SYSTEM }, id);
  await spendAllowance(ctx, RECIPIENT_TESTS, `${id} ${ip}`);
  const address = email.toLowerCase();
  const { identifier = [] } = foundOne(await findCredentials(ctx, [id])).credential
    .credentialSubject;
  const isSigned = identifier.some(
    ({ identityHash, salt }) => salt && identityHash === recipientHash(address, salt),
  );
  return { matches: isSigned || holderEmail === address };
}
