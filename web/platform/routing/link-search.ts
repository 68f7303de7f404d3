import { LIMITS } from '#domain/platform/limits.ts';
import { sitePath, text } from './search.ts';

/** The search values of an address that carries a token, as a mailed link does. */
export const linkSearch = { token: text(LIMITS.token), redirect: sitePath };

/** An invitation's page sends people to sign in or register, with its own address to come back to. */
export const invitationTokenIn = (redirect: string): string | undefined =>
  /^\/invitation\?token=([\w.-]{1,200})/.exec(redirect)?.[1];
