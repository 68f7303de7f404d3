import type { Context } from '#api/platform/context.ts';
import { keepInstallationValue, readInstallationValue } from '#api/platform/db/installation.ts';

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

/** Made on first use and kept for good: partners trust the certificate that they were given. */
export async function keyPairOf(
  { db }: Context,
  role: 'service provider' | 'demo provider',
): Promise<KeyPair> {
  const name = `SAML ${role} key`;
  const stored =
    (await readInstallationValue(db, name)) ??
    (await keepInstallationValue(db, name, await generate(`Alliance Campus ${role}`)));
  return JSON.parse(stored) as KeyPair;
}
