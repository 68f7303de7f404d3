import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { accountEndpoints as endpoints } from '#domain/accounts/contract.ts';
import { HOUR } from '#domain/platform/time.ts';
import { deleteExpiredSessions } from './queries.ts';
import { confirmEmail, register, resendVerificationEmail, signUpMail } from './registration.ts';
import { login, logout, refresh } from './sessions.ts';

const sessionless = { ignoresSession: true };

export const accounts: Feature = {
  routes: [
    route(endpoints.register, register, { ...sessionless, ownTransaction: true }),
    route(endpoints.confirmEmail, confirmEmail, sessionless),
    route(endpoints.resendVerificationEmail, resendVerificationEmail, sessionless),
    route(endpoints.login, login, { ...sessionless, ownTransaction: true }),
    route(endpoints.refreshToken, refresh, { ...sessionless, ownTransaction: true }),
    route(endpoints.logout, logout, sessionless),
  ],
  jobs: [signUpMail],
  sweeps: [{ name: 'expire sessions', everyMs: HOUR, run: deleteExpiredSessions }],
};
