import type { ChangeHandler, Job } from '#api/platform/context.ts';
import { standardLetter } from '#api/platform/mail/letter.ts';
import type { ChangeType } from '#domain/changes/vocabulary.ts';
import { findAccount } from '../users/queries.ts';

const NEW_PASSWORD = new Set<ChangeType>([
  'user.passwordChanged',
  'user.passwordReset',
  'user.temporaryPasswordSet',
]);

export const passwordSetMail: Job<{ userId: string; isAdded?: boolean }> = {
  name: 'password-set-mail',
  async run(ctx, { userId, isAdded }) {
    const account = await findAccount(ctx, { id: userId });
    if (!account) return;
    const letter = standardLetter(
      isAdded ? 'passwordAdded' : 'passwordSet',
      account.language,
      `${ctx.config.publicUrl}/support`,
    );
    await ctx.mailer.send(account, letter);
  },
};

/** No preference stops this mail: it is how an owner learns that their account was taken. */
export const tellOfNewPassword: ChangeHandler = async (ctx, { type, entityId, details }) => {
  const first = details?.firstPassword;
  if (NEW_PASSWORD.has(type) && first !== 'opening')
    await ctx.enqueue(passwordSetMail, [{ userId: entityId, isAdded: first === 'added' }]);
};
