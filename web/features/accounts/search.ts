import { LIMITS } from '#domain/platform/limits.ts';
import { linkSearch } from '#web/platform/routing/link-search.ts';
import { oneOf, orElse, sitePath, text } from '#web/platform/routing/search.ts';
import { failure } from '../federation/intent.ts';

export const loginSearch = {
  redirect: sitePath,
  form: orElse(oneOf(['signIn', 'register', 'forgot', 'resend'] as const), 'signIn'),
  failure,
};

export const confirmSearch = { email: text(LIMITS.email), token: linkSearch.token };

export const updatePasswordSearch = { redirect: sitePath };
