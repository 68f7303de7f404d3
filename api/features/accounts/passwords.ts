import { hash, verify } from '@node-rs/argon2';
import { randomToken } from '#api/platform/tokens/signer.ts';

// Keyboards differ in how they compose an accented letter.
const normalised = (password: string): string => password.normalize('NFKC');

/** Argon2id with the library's defaults, which are OWASP's: 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return hash(normalised(password));
}

let decoy: Promise<string> | undefined;

/** Takes as long without a hash as with one, so that timing does not tell which addresses exist. */
export async function isPasswordOf(
  passwordHash: string | null | undefined,
  password: string,
): Promise<boolean> {
  const against = passwordHash ?? (await (decoy ??= hashPassword(randomToken())));
  return verify(against, normalised(password));
}
