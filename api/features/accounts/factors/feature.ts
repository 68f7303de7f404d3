import type { Job } from '#api/platform/context.ts';
import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import { standardLetter } from '#api/platform/mail/letter.ts';
import { factorEndpoints as endpoints } from '#domain/accounts/factors.ts';
import type { ChangeType } from '#domain/changes/vocabulary.ts';
import { HOUR } from '#domain/platform/time.ts';
import { findAccount } from '../../users/queries.ts';
import { addAuthenticator, beginAuthenticator } from './authenticator.ts';
import { describeFactors, removeFactor, renewRecoveryCodes } from './changes.ts';
import { addPasskey, beginPasskey, loginWithPasskey } from './passkeys.ts';
import { proveWithCode, proveWithPasskey } from './proof.ts';
import { deleteAbandonedSetups } from './queries.ts';
import { askForUse } from './webauthn.ts';

type Letter = 'factorsChanged' | 'factorsReset' | 'recoveryCodeUsed' | 'identityLinked';

const LETTERS: Partial<Record<ChangeType, Letter>> = {
  'user.factorAdded': 'factorsChanged',
  'user.factorRemoved': 'factorsChanged',
  'user.recoveryCodesRenewed': 'factorsChanged',
  'user.factorsReset': 'factorsReset',
  'user.recoveryCodeUsed': 'recoveryCodeUsed',
  'user.identityLinked': 'identityLinked',
};

const factorMail: Job<{ userId: string; letter: Letter }> = {
  name: 'factor-mail',
  async run(ctx, { userId, letter }) {
    const account = await findAccount(ctx, { id: userId });
    const tab = letter === 'identityLinked' ? 'account' : 'security';
    const url = `${ctx.config.publicUrl}/profile?tab=${tab}`;
    if (account) await ctx.mailer.send(account, standardLetter(letter, account.language, url));
  },
};

const dangerous = { needsFreshProof: true };
/** A wrong guess must be counted, and a transaction would take that back. */
const guessing = { ownTransaction: true };

export const factors: Feature = {
  routes: [
    route(endpoints.get, describeFactors),
    route(endpoints.beginAuthenticator, beginAuthenticator, { ...dangerous, ...guessing }),
    route(endpoints.addAuthenticator, addAuthenticator),
    route(endpoints.beginPasskey, beginPasskey, { ...dangerous, ...guessing }),
    route(endpoints.addPasskey, addPasskey),
    route(endpoints.remove, removeFactor, dangerous),
    route(endpoints.renewRecoveryCodes, renewRecoveryCodes, dangerous),
    route(endpoints.getChallenge, askForUse, { ignoresSession: true }),
    route(endpoints.login, loginWithPasskey, { ignoresSession: true, ownTransaction: true }),
    route(endpoints.proveWithCode, proveWithCode, guessing),
    route(endpoints.proveWithPasskey, proveWithPasskey),
  ],
  jobs: [factorMail],
  // No preference stops this mail: it is how an owner learns that their account was taken.
  async onChange(ctx, { type, entityId: userId, details }) {
    const letter = LETTERS[type];
    if (letter && !details?.opensAccount) await ctx.enqueue(factorMail, [{ userId, letter }]);
  },
  sweeps: [{ name: 'expire authenticator set-ups', everyMs: HOUR, run: deleteAbandonedSetups }],
  secrets: [{ table: 'factors', column: 'secret' }],
};
