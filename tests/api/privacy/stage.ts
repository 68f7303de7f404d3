import { hashPassword } from '#api/features/accounts/passwords.ts';
import { startCampus } from '#tests/support/campus.ts';
import { publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

export const PASSWORD = 'Parolă-123';

export const refusal = (code) => ({ code });

export async function setStage() {
  const campus = await startCampus();
  return {
    campus,
    admin: await addUser(campus, { roles: ['Admin'] }),
    staff: await addStaff(campus, { surname: 'Otherperson' }),
    community: await publishCommunity(campus),
    passwordHash: await hashPassword(PASSWORD),
    rowsOf: async (query) => (await query.execute(campus.ctx.db)).rows,
    async verdictOn(credential) {
      const response = await campus.visitor.fetch('/credentials/verify', {
        method: 'POST',
        body: credential,
      });
      return (await response.json()).status;
    },
  };
}
