/** Crockford's base 32, which has no letter that is taken for a digit. */
export const CODE_ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
/** 100 bits. */
export const CODE_LENGTH = 20;

/** A code as it is stored, however it was copied from paper. */
export function readCode(typed: string): string {
  return typed
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
}

export const printedCode = (code: string): string => code.replace(/(.{4})(?=.)/g, '$1-');

export const transcriptPath = (code: string): string => `/transcripts/${code}/transcript.pdf`;
export const verificationPath = (code: string): string => `/transcript?code=${printedCode(code)}`;
