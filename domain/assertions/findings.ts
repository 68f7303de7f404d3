import type { VerificationStatus } from './vocabulary.ts';

/** Everything that checking a credential can find, with its status and its reason in English. */
export const FINDINGS = {
  Intact: ['Valid', 'The signature is intact, and the badge has neither expired nor been revoked.'],
  Revoked: ['Revoked', 'The issuer has revoked this badge.'],
  DisownedKey: [
    'Revoked',
    'The issuer no longer vouches for the key that signed this. Ask the holder for the reissued badge.',
  ],
  Expired: ['Expired', 'The signature is intact, but the badge’s validity has ended.'],
  NotYetValid: ['NotYetValid', 'The signature is intact, but the badge’s validity has not begun.'],
  BadSignature: ['Invalid', 'The content does not carry a signature of the issuer that it names.'],
  ForeignDocument: [
    'Unverifiable',
    'Its key or one of its contexts lives elsewhere, and is never fetched.',
  ],
  ForeignStatus: [
    'Unverifiable',
    'The signature is intact, but its revocation list cannot be read here.',
  ],
  UnsupportedForm: [
    'Unverifiable',
    'This is an older Open Badge, or one in another form. Ask its issuer to confirm it. Only plain Open Badges 3.0 signed with eddsa-rdfc-2022 can be checked here.',
  ],
  UnknownRecord: [
    'Unverifiable',
    'It carries this alliance’s signature, but there is no record of it here.',
  ],
} as const satisfies Record<string, readonly [VerificationStatus, string]>;

export type Finding = keyof typeof FINDINGS;

export const STATUS_WORDS = {
  Valid: 'valid',
  Revoked: 'revoked',
  Expired: 'expired',
  NotYetValid: 'not-yet-valid',
  Invalid: 'invalid',
  Unverifiable: 'unverifiable',
} as const;

/** The answer of `POST /credentials/verify`. */
export interface FileVerdict {
  status: (typeof STATUS_WORDS)[VerificationStatus];
  reason: string;
  finding: Finding;
  /** Set only when this alliance signed the credential. */
  assertionId: string | null;
  /** The true picture of a badge of ours. A file's own pixels are not signed. */
  imageUrl: string | null;
  /** What it says, when its signature is intact. Only `issuerId` is proved by a stranger's signature. */
  claims: Record<'name' | 'recipientName' | 'issuerName' | 'issuerId', string | null> | null;
}
