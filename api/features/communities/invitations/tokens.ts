import type { Context } from '#api/platform/context.ts';

const PURPOSE = 'community invitation';

/** Signed rather than stored, so that a moderator can copy a link again. */
export function invitationPath({ signer }: Context, id: string): string {
  return `/invitation?token=${id}.${signer.sign(PURPOSE, id)}`;
}

/** Null for a token that we did not make. */
export function invitationIdIn({ signer }: Context, token: string): string | null {
  const [id = '', signature = ''] = token.split('.');
  return signer.isSigned(PURPOSE, id, signature) ? id : null;
}
