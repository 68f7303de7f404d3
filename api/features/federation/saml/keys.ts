import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import { deleteInstallationValue, setInstallationValue } from '#api/platform/db/installation.ts';
import { keepSecret, readSecret } from '#api/platform/secrets/queries.ts';

const NEXT = 'SAML next key';

export interface KeyPair {
  privateKey: string;
  certificate: string;
}

async function generate(commonName: string): Promise<string> {
  const { default: selfsigned } = await import('selfsigned');
  const made = selfsigned.generate([{ name: 'commonName', value: commonName }], {
    keySize: 3072,
    algorithm: 'sha256',
    days: 7300,
    extensions: [{ name: 'basicConstraints', cA: false }],
  });
  return JSON.stringify({ privateKey: made.private, certificate: made.cert } satisfies KeyPair);
}

/** Made on first use and kept until a rotation: partners trust the certificate that they were given. */
export async function keyPairOf(
  ctx: Context,
  role: 'service provider' | 'demo provider',
): Promise<KeyPair> {
  const name = `SAML ${role} key` as const;
  const stored =
    (await readSecret(ctx, name)) ??
    (await keepSecret(ctx, name, await generate(`Alliance Campus ${role}`)));
  return JSON.parse(stored) as KeyPair;
}

/** The key that is announced beside the present one while a rotation is under way. */
export async function nextKeyPair(ctx: Context): Promise<KeyPair | null> {
  return JSON.parse((await readSecret(ctx, NEXT)) ?? 'null') as KeyPair | null;
}

/** Partners who read our metadata from now on trust both keys, and encrypt to the new one. */
export async function beginKeyRotation(ctx: Context): Promise<void> {
  await keyPairOf(ctx, 'service provider');
  if (await nextKeyPair(ctx)) return;
  const made = await generate('Alliance Campus service provider');
  await ctx.transaction(async () => {
    await keepSecret(ctx, NEXT, made);
    await recordChange(ctx, { type: 'site.samlKeyAnnounced', entityId: 'site' });
  });
}

/** Signs with the announced key, and destroys the old one. False when none was announced. */
export async function finishKeyRotation(ctx: Context): Promise<boolean> {
  const next = await readSecret(ctx, NEXT);
  if (!next) return false;
  await setInstallationValue(ctx.db, 'SAML service provider key', ctx.vault.seal(next));
  await deleteInstallationValue(ctx.db, NEXT);
  await recordChange(ctx, { type: 'site.samlKeyRotated', entityId: 'site' });
  return true;
}
