import { LIMITS } from '#domain/platform/limits.ts';
import { oneOf, orElse, sitePath, text } from '#web/platform/routing/search.ts';

export const loginSearch = {
  redirect: sitePath,
  form: orElse(oneOf(['signIn', 'register', 'resend'] as const), 'signIn'),
};

export const confirmSearch = { email: text(LIMITS.email), token: text(LIMITS.token) };
