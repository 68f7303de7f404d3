export const CREDENTIALS_CONTEXT = 'https://www.w3.org/ns/credentials/v2';

export const OPEN_BADGES_CONTEXTS = [
  CREDENTIALS_CONTEXT,
  'https://purl.imsglobal.org/spec/ob/v3p0/context-3.0.3.json',
  'https://purl.imsglobal.org/spec/ob/v3p0/extensions.json',
];

/** A verifiable credential, as far as we read one ourselves. */
export interface Credential {
  '@context': string[];
  id: string;
  issuer: string | { id: string; [property: string]: unknown };
  validFrom?: string;
  validUntil?: string;
  /** What version 1 of the data model calls those two. */
  issuanceDate?: string;
  expirationDate?: string;
  proof?: unknown;
  credentialStatus?: unknown;
  credentialSubject: {
    achievement?: object;
    identifier?: { identityType?: string; identityHash?: string; salt?: string }[];
    [property: string]: unknown;
  };
  [property: string]: unknown;
}

export type DocumentLoader = (
  url: string,
) => Promise<{ contextUrl: null; documentUrl: string; document: unknown }>;

export const startOf = (credential: Credential): string | undefined =>
  credential.validFrom ?? credential.issuanceDate;
export const endOf = (credential: Credential): string | undefined =>
  credential.validUntil ?? credential.expirationDate;

export function issuerIdOf({ issuer }: Credential): string {
  return typeof issuer === 'string' ? issuer : issuer.id;
}
