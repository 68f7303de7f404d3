import { newId } from '#domain/platform/ids.ts';
import { insertFactor } from '../features/accounts/factors/queries.ts';
import { hashPassword } from '../features/accounts/passwords.ts';
import { updateSettings } from '../features/security/service.ts';
import { DEMO_PASSWORD } from './accounts.ts';
import { addPerson, type Cast } from './people.ts';
import type { Stage } from './stage.ts';

/** Public, as the demo's password is. docs/sign-in.md gives it. */
const AUTHENTICATOR_KEY = 'DEMODEMODEMODEMODEMODEMODEMODEMO';

/** One account that asks for a code. Every restriction stays off, so the others need only a password. */
export async function seedSecurity(stage: Stage, { accounts }: Cast): Promise<void> {
  const { system } = stage;
  const { userId } = await addPerson(stage, {
    email: 'secondfactor@demo.example',
    role: 'None',
    institutionId: accounts.Student.institutionId,
    from: ['Hungarian', 29],
    passwordHash: await hashPassword(DEMO_PASSWORD),
  });
  const now = system.clock.now();
  await insertFactor(system, {
    id: newId('Factor'),
    userId,
    kind: 'Authenticator',
    secret: system.vault.seal(AUTHENTICATOR_KEY),
    createdAt: now,
    addedAt: now,
  });
  await updateSettings(stage.as(accounts.Admin, -3), { expectedVersion: 1 });
}
