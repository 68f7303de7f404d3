import { kindOfId } from '#domain/platform/ids.ts';

export const isPdf = (bytes: Buffer): boolean => bytes.toString('latin1', 0, 5) === '%PDF-';

/** The entry of a certificate's document information that holds its credential, in base64. */
export const CREDENTIAL_ENTRY = 'OpenBadgeCredential';

/** Finds the entry by its name, so that a stranger's document is never parsed. */
export function unbakePdf(pdf: Buffer): string | undefined {
  const text = pdf.toString('latin1');
  const object = new RegExp(`/${CREDENTIAL_ENTRY} (\\d{1,9} 0) R`).exec(text)?.[1];
  const encoded = object && new RegExp(`\\n${object} obj\\s\\(([\\w+/=]+)\\)`).exec(text)?.[1];
  return encoded && Buffer.from(encoded, 'base64').toString();
}

/** The badge that a certificate links to. Those of release 0.1.0 hold nothing else. */
export function linkedAssertionId(pdf: Buffer): string | undefined {
  const id = /\/URI ?\([^()]{1,300}\/badge\/(\w+)\)/.exec(pdf.toString('latin1'))?.[1];
  return id && kindOfId(id) === 'Assertion' ? id : undefined;
}
