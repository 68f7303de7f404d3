import { LIMITS } from '#domain/platform/limits.ts';
import { oneOf, orElse, sitePath, text } from '#web/platform/routing/search.ts';
import { failure } from '../federation/intent.ts';

const token = text(LIMITS.token);

export const loginSearch = {
  redirect: sitePath,
  form: orElse(oneOf(['signIn', 'register', 'forgot', 'resend'] as const), 'signIn'),
  failure,
};

export const confirmSearch = { email: text(LIMITS.email), token };

export const linkSearch = { token, redirect: sitePath };

export const updatePasswordSearch = { redirect: sitePath };
