import { LIMITS } from '#domain/platform/limits.ts';
import { sitePath, text } from './search.ts';

/** The search values of an address that carries a token, as a mailed link does. */
export const linkSearch = { token: text(LIMITS.token), redirect: sitePath };
