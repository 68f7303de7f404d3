import type { Context } from '#api/platform/context.ts';
import type { Verification } from '#domain/assertions/contract.ts';
import { verify } from './credentials/signatures.ts';
import { findCredentials } from './queries/read.ts';

/** Checks the stored credential itself, as a stranger would, rather than trusting our own rows. */
export async function verifyAssertions(
  ctx: Context,
  { ids }: { ids: string[] },
): Promise<Verification[]> {
  const verifications: Verification[] = [];
  for (const { id, credential } of await findCredentials(ctx, ids)) {
    verifications.push({ id, status: await verify(ctx, credential), checkedAt: ctx.clock.now() });
  }
  return verifications;
}
