import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import { StartupError } from '#common/server/startup-error.ts';

const MARK = 'sealed:';
const CIPHER = 'aes-256-gcm';
const [NAME_BYTES, IV_BYTES, TAG_BYTES] = [8, 12, 16];

export interface MasterKeys {
  current: string | null;
  /** Only opens, so that the current one can be changed or removed. */
  former: string | null;
}

/** Keeps secrets from whoever has the database or a backup, but not the master key. */
export interface Vault {
  /** What to store. Without a master key, that is the secret itself. */
  seal(secret: string): string;
  open(stored: string): string;
  /** Whether it is stored as `seal` would store it now. */
  isCurrent(stored: string): boolean;
}

interface SealingKey {
  /** Names the key, so that a wrong one is told apart from damaged data. */
  prefix: string;
  bytes: Buffer;
}

function sealingKeyOf(masterKey: string): SealingKey {
  const derive = (purpose: string, length: number): Buffer =>
    Buffer.from(hkdfSync('sha256', masterKey, 'alliance-campus', purpose, length));
  return {
    prefix: `${MARK}${derive('name', NAME_BYTES).toString('hex')}:`,
    bytes: derive('sealing', 32),
  };
}

export const isSealed = (stored: string): boolean => stored.startsWith(MARK);

export function createVault({ current, former }: MasterKeys): Vault {
  const key = current === null ? null : sealingKeyOf(current);
  const known = [key ?? [], former === null ? [] : sealingKeyOf(former)].flat();

  return {
    seal(secret) {
      if (!key) return secret;
      const iv = randomBytes(IV_BYTES);
      const cipher = createCipheriv(CIPHER, key.bytes, iv);
      const sealed = Buffer.concat([
        iv,
        cipher.update(secret),
        cipher.final(),
        cipher.getAuthTag(),
      ]);
      return key.prefix + sealed.toString('base64url');
    },
    open(stored) {
      if (!isSealed(stored)) return stored;
      const opener = known.find(({ prefix }) => stored.startsWith(prefix));
      if (!opener) {
        throw new StartupError(
          key
            ? 'MASTER_KEY is not the key that this data is encrypted with. Set the right one, or give it as OLD_MASTER_KEY.'
            : 'The keys in this data are encrypted. Set MASTER_KEY to the key that they were encrypted with.',
        );
      }
      const sealed = Buffer.from(stored.slice(opener.prefix.length), 'base64url');
      const decipher = createDecipheriv(CIPHER, opener.bytes, sealed.subarray(0, IV_BYTES), {
        authTagLength: TAG_BYTES,
      }).setAuthTag(sealed.subarray(-TAG_BYTES));
      const body = sealed.subarray(IV_BYTES, -TAG_BYTES);
      return Buffer.concat([decipher.update(body), decipher.final()]).toString();
    },
    isCurrent: (stored) => (key ? stored.startsWith(key.prefix) : !isSealed(stored)),
  };
}
