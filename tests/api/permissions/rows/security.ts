import { decodeJwt } from 'jose';
import { insertFactor } from '#api/features/accounts/factors/queries.ts';
import { newId } from '#domain/platform/ids.ts';
import { ADMINISTRATORS, EVERYONE, SIGNED_IN } from '../cast.ts';
import { row } from '../row.ts';

export async function rows({ campus, people, addLocal }) {
  const { id } = await addLocal();
  const [answer, badPasskey] = [{ response: '{}' }, { gives: 'PASSKEY_REFUSED' }];
  const [factorId, addedAt] = [newId('Factor'), campus.clock.now()];
  await insertFactor(campus.ctx, {
    id: factorId,
    userId: (await addLocal()).id,
    kind: 'Passkey',
    createdAt: addedAt,
    addedAt,
  });
  const signInId = decodeJwt(await people.user.token()).sid;
  return [
    row('Factors/Get', 'factors', SIGNED_IN, {}),
    row('Factors/BeginAuthenticator', 'authenticatorBegin', SIGNED_IN, {}),
    row(
      'Factors/AddAuthenticator',
      'authenticatorAdd',
      SIGNED_IN,
      { code: '1' },
      { gives: 'SETUP_EXPIRED' },
    ),
    row('Factors/BeginPasskey', 'passkeyBegin', SIGNED_IN, { name: 'Laptop' }),
    row('Factors/AddPasskey', 'passkeyAdd', SIGNED_IN, answer, badPasskey),
    row('Factors/Remove', 'factorRemove', [], { factorId }),
    row(
      'Factors/RenewRecoveryCodes',
      'recoveryCodesRenew',
      SIGNED_IN,
      (person) => ({ id: person.id }),
      { gives: 'NO_FACTORS' },
    ),
    row('Factors/RenewRecoveryCodes', null, [], { id }),
    row('Account/GetPasskeyChallenge', 'passkeyChallenge', EVERYONE, {}),
    row('Account/LoginWithPasskey', 'accountLoginWithPasskey', EVERYONE, answer, badPasskey),
    row(
      'Account/ProveWithCode',
      'accountProveWithCode',
      SIGNED_IN,
      { code: '1' },
      { gives: 'FACTOR_CODE_WRONG' },
    ),
    row('Account/ProveWithPasskey', 'accountProveWithPasskey', SIGNED_IN, answer, badPasskey),
    row('Account/GetSignIns', 'signIns', SIGNED_IN, {}),
    row('Account/EndSignIn', 'signInEnd', ['user'], { signInId }),
    row('Account/EndOtherSignIns', 'signInEndOthers', ['user'], { keptId: signInId }),
    row('Users/ResetFactors', 'userResetFactors', ADMINISTRATORS, { id }, { gives: 'NO_FACTORS' }),
    row('GET /.well-known/security.txt', null, EVERYONE),
    row('Security/GetSettings', 'securitySettings', ['Admin'], {}, { shows: 'Open' }),
    row('Security/UpdateSettings', 'securitySettingsUpdate', ['Admin'], { expectedVersion: 1 }),
  ];
}
