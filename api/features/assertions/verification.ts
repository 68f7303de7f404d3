import { z } from 'zod';
import type { Context } from '#api/platform/context.ts';
import type { RunTask } from '#api/platform/workers/pool.ts';
import type { Verification } from '#domain/assertions/contract.ts';
import {
  type FileVerdict,
  type Finding,
  FINDINGS,
  STATUS_WORDS,
} from '#domain/assertions/findings.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { type Credential, issuerIdOf } from './credentials/document.ts';
import type { BadgeFile } from './credentials/read-file.ts';
import { isSignatureFault, namesUsAsIssuer, standingOf } from './credentials/standing.ts';
import { findCredentials, getAssertion } from './queries/read.ts';
import { badgeReading } from './tasks.ts';

const supportedProof = z.object({ cryptosuite: z.literal('eddsa-rdfc-2022') });
const named = z.object({ name: z.string() });
const nameIdentifier = z.object({
  identityType: z.literal('name'),
  hashed: z.literal(false),
  identityHash: z.string(),
});

/** Checks the stored credential itself, as a stranger would, rather than trusting our own rows. */
export async function verifyAssertions(
  ctx: Context,
  run: RunTask,
  ids: string[],
): Promise<Verification[]> {
  const verifications: Verification[] = [];
  for (const { id, credential } of await findCredentials(ctx, ids)) {
    const finding = await standingOf(ctx, run, credential);
    verifications.push({ id, status: FINDINGS[finding][0], checkedAt: ctx.clock.now() });
  }
  return verifications;
}

const nameOf = (value: unknown): string | null =>
  named.safeParse(value).data?.name.slice(0, LIMITS.shortText) ?? null;

function claimsOf(credential: Credential): FileVerdict['claims'] {
  const subject = credential.credentialSubject;
  const [recipientName] = [subject.identifier]
    .flat()
    .flatMap((each) => nameIdentifier.safeParse(each).data?.identityHash ?? []);
  return {
    name: nameOf(subject.achievement) ?? nameOf(credential),
    recipientName: recipientName?.slice(0, LIMITS.shortText) ?? nameOf(subject),
    issuerName: nameOf(credential.issuer),
    issuerId: issuerIdOf(credential),
  };
}

function verdict(finding: Finding, signed?: Credential): FileVerdict {
  const [status, reason] = FINDINGS[finding];
  return {
    status: STATUS_WORDS[status],
    reason,
    finding,
    assertionId: null,
    imageUrl: null,
    claims: signed ? claimsOf(signed) : null,
  };
}

/** Answers from our own record, because the picture or the page around a credential is not signed. */
async function judgeStored(ctx: Context, run: RunTask, id: string): Promise<FileVerdict | null> {
  const [stored] = await findCredentials(ctx, [id]);
  if (!stored) return null;
  const { imageUrl } = await getAssertion(ctx, id);
  const finding = await standingOf(ctx, run, stored.credential);
  return { ...verdict(finding, stored.credential), assertionId: id, imageUrl };
}

/** We hold every key and context that we have used, so nothing of ours can fail for lack of one. */
async function judgeOurs(
  ctx: Context,
  run: RunTask,
  { credential, isPlain }: BadgeFile,
): Promise<FileVerdict> {
  // Ours have one proof.
  if ([credential.proof].flat().length > 1) return verdict('UnsupportedForm');
  const finding = isPlain ? await standingOf(ctx, run, credential) : 'BadSignature';
  if (isSignatureFault(finding)) return verdict('BadSignature');
  // Anyone may have written it, so its id must not lead to a true badge.
  if (finding === 'DisownedKey') return verdict(finding);
  // Of a badge that was erased with its holder's account, only the revocation is left.
  return (
    (await judgeStored(ctx, run, credential.id.split('/').at(-1) ?? '')) ??
    verdict(finding === 'Revoked' ? 'Revoked' : 'UnknownRecord', credential)
  );
}

async function judgeForeign(
  ctx: Context,
  run: RunTask,
  { credential, isPlain }: BadgeFile,
): Promise<FileVerdict> {
  const proofs = [credential.proof ?? []].flat();
  if (proofs.length === 0) return verdict('BadSignature');
  const isSupported =
    proofs.length <= LIMITS.credential.proofs &&
    proofs.some((proof) => supportedProof.safeParse(proof).success);
  if (!isPlain || !isSupported) return verdict('UnsupportedForm');
  const finding = await standingOf(ctx, run, credential);
  return verdict(
    finding,
    isSignatureFault(finding) || finding === 'DisownedKey' ? undefined : credential,
  );
}

export async function verifyFile(ctx: Context, run: RunTask, bytes: Buffer): Promise<FileVerdict> {
  const file = await run(badgeReading, bytes);
  if (!file) return verdict('UnsupportedForm');
  if ('credential' in file)
    return ((await namesUsAsIssuer(ctx, file.credential)) ? judgeOurs : judgeForeign)(
      ctx,
      run,
      file,
    );
  const linked = await judgeStored(ctx, run, file.linkedId);
  if (!linked) throw new Refusal('NOT_A_BADGE');
  return linked;
}
