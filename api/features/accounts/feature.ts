import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import { accountEndpoints as endpoints } from '#domain/accounts/contract.ts';
import { signInEndpoints } from '#domain/accounts/sign-ins.ts';
import { HOUR } from '#domain/platform/time.ts';
import {
  changeEmail,
  invite,
  reinstate,
  resendInvitation,
  resetFactors,
  setInstitution,
  setTemporaryPassword,
  suspend,
} from './administration.ts';
import {
  addressChangedMail,
  cancelEmailChange,
  changePassword,
  confirmEmailChange,
  newAddressMail,
  requestEmailChange,
} from './credentials.ts';
import { passwordSetMail, tellOfNewPassword } from './password-notice.ts';
import { personalData } from './personal-data.ts';
import { passwordLinkMail, requestPasswordReset, resetPassword } from './recovery.ts';
import { confirmEmail, register, resendVerificationEmail, signUpMail } from './registration.ts';
import { login, logout, refresh } from './sessions.ts';
import { deleteExpiredSessions, findSignIns } from './sign-ins/queries.ts';
import { endOtherSignIns, endSignIn } from './sign-ins/service.ts';

const sessionless = { ignoresSession: true };
const dangerous = { needsFreshProof: true };

export const accounts: Feature = {
  routes: [
    route(endpoints.register, register, { ...sessionless, ownTransaction: true }),
    route(endpoints.confirmEmail, confirmEmail, sessionless),
    route(endpoints.resendVerificationEmail, resendVerificationEmail, sessionless),
    route(endpoints.login, login, { ...sessionless, ownTransaction: true }),
    route(endpoints.refreshToken, refresh, { ...sessionless, ownTransaction: true }),
    route(endpoints.logout, logout, sessionless),
    route(endpoints.requestPasswordReset, requestPasswordReset, sessionless),
    route(endpoints.resetPassword, resetPassword, { ...sessionless, ownTransaction: true }),
    route(endpoints.changePassword, changePassword, {
      ownTransaction: true,
      takesTemporaryPassword: true,
    }),
    route(endpoints.requestEmailChange, requestEmailChange, { ...dangerous, ownTransaction: true }),
    route(endpoints.cancelEmailChange, cancelEmailChange),
    route(endpoints.confirmEmailChange, confirmEmailChange, sessionless),
    route(signInEndpoints.list, findSignIns),
    route(signInEndpoints.end, endSignIn),
    route(signInEndpoints.endOthers, endOtherSignIns),
    route(administrationEndpoints.invite, invite),
    route(administrationEndpoints.resendInvitation, resendInvitation),
    route(administrationEndpoints.suspend, suspend),
    route(administrationEndpoints.reinstate, reinstate),
    route(administrationEndpoints.setTemporaryPassword, setTemporaryPassword, dangerous),
    route(administrationEndpoints.changeEmail, changeEmail, dangerous),
    route(administrationEndpoints.resetFactors, resetFactors, dangerous),
    route(administrationEndpoints.setInstitution, setInstitution),
  ],
  jobs: [signUpMail, passwordLinkMail, newAddressMail, addressChangedMail, passwordSetMail],
  onChange: tellOfNewPassword,
  sweeps: [{ name: 'expire sessions', everyMs: HOUR, run: deleteExpiredSessions }],
  personalData,
};
