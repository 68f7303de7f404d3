import { randomUUID } from 'node:crypto';
import { hashPassword } from '#api/features/accounts/passwords.ts';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { ADMINISTRATORS, EVERYONE, SIGNED_IN } from '../cast.ts';
import { row } from '../row.ts';

export async function rows({ campus, home, addLocal }) {
  const password = 'Parolă-123';
  const { id, email } = await addLocal({ passwordHash: await hashPassword(password) });
  const { refreshToken } = await campus.visitor.call(accountEndpoints.login, { email, password });
  const suspended = await addLocal({ suspendedAt: campus.clock.now() });
  const powerful = await addLocal({ roles: ['GlobalOfferApprover'] });
  const address = () => ({ email: `${randomUUID()}@${home.domain}` });
  const person = () => ({ name: 'A', surname: 'B', ...address() });
  const badLink = { gives: 'LINK_INVALID' };
  return [
    row('Account/Register', 'accountRegister', EVERYONE, () => ({ ...person(), password })),
    row('Account/ConfirmEmail', 'accountConfirmEmail', EVERYONE, { token: 'x' }, badLink),
    row('Account/ResendVerificationEmail', 'accountResendVerificationEmail', EVERYONE, address),
    row('Account/Login', 'accountLogin', EVERYONE, () => ({ ...address(), password }), {
      gives: 'INVALID_CREDENTIALS',
    }),
    row('Account/RefreshToken', 'accountRefreshToken', EVERYONE, refreshToken, {
      graphqlInput: { refreshToken },
    }),
    row('Account/Logout', 'accountLogout', EVERYONE, { refreshToken }),
    row('Account/RequestPasswordReset', 'accountRequestPasswordReset', EVERYONE, address),
    row(
      'Account/ResetPassword',
      'accountResetPassword',
      EVERYONE,
      { newPassword: password, token: 'x' },
      badLink,
    ),
    row('Account/ChangePassword', 'accountChangePassword', SIGNED_IN, { newPassword: password }),
    row('Account/CancelEmailChange', 'accountCancelEmailChange', SIGNED_IN, address, {
      gives: 'WRONG_STATE',
    }),
    row('Account/RequestEmailChange', 'accountRequestEmailChange', SIGNED_IN, address),
    row(
      'Account/ConfirmEmailChange',
      'accountConfirmEmailChange',
      EVERYONE,
      { token: 'x' },
      badLink,
    ),
    row('Users/Invite', 'userInvite', [...ADMINISTRATORS, 'outsider'], ({ institutionId }) => ({
      ...person(),
      email: `${randomUUID()}@${institutionId.slice(4)}.example`,
    })),
    row(
      'Users/ResendInvitation',
      'userResendInvitation',
      ADMINISTRATORS,
      { id },
      { gives: 'WRONG_STATE' },
    ),
    row('Users/Suspend', 'userSuspend', ADMINISTRATORS, { id }),
    row('Users/Reinstate', 'userReinstate', ADMINISTRATORS, { id: suspended.id }),
    row('Users/SetTemporaryPassword', 'userSetTemporaryPassword', ADMINISTRATORS, { id, password }),
    row('Users/SetTemporaryPassword', null, ['Admin'], { id: powerful.id, password }),
    row('Users/ChangeEmail', 'userChangeEmail', ADMINISTRATORS, { id, ...address() }),
    row('Users/SetInstitution', 'userSetInstitution', ['Admin'], { id, institutionId: null }),
  ];
}
