import { upsertSignUp } from '#api/features/accounts/queries.ts';
import { startSession } from '#api/features/accounts/sessions.ts';
import { insertInstitution } from '#api/features/institutions/queries.ts';
import { insertValidatedRole } from '#api/features/roles/queries.ts';
import { findAccount } from '#api/features/users/queries.ts';
import { newId } from '#domain/platform/ids.ts';
import { createClient } from './client.ts';

export async function addInstitution({ ctx }, overrides = {}) {
  const id = newId('Institution');
  const institution = {
    id,
    name: 'Test University',
    domain: `${id.slice(4)}.example`,
    additionalKnownDomains: [],
    city: 'Cluj-Napoca',
    country: 'RO',
    latitude: 46.8,
    longitude: 23.6,
    timeZone: 'Europe/Bucharest',
    ...overrides,
  };
  await insertInstitution(ctx, institution);
  return institution;
}

/** A confirmed user, as a client that stays signed in however far the clock moves. */
export async function addUser(
  { ctx, clock, urls },
  { roles = [], institution, ...overrides } = {},
) {
  const id = newId('User');
  const user = {
    id,
    email: `${id}@people.example`,
    name: 'Ana',
    surname: 'Pop',
    language: 'en',
    sendNotifications: true,
    institutionId: institution?.id,
    createdAt: clock.now(),
    confirmedAt: clock.now(),
    ...overrides,
  };
  await upsertSignUp(ctx, user);
  for (const role of roles) await insertValidatedRole(ctx, id, role);

  let session;
  async function token() {
    if (session?.at !== clock.moves) {
      session = {
        at: clock.moves,
        started: findAccount(ctx, { id }).then((account) => startSession(ctx, account)),
      };
    }
    return (await session.started).token;
  }
  return { ...user, ...createClient(urls, token), token };
}

/** An institution with the two people that it takes to publish an activity. */
export async function addStaff(campus, overrides) {
  const institution = await addInstitution(campus);
  return {
    institution,
    coordinator: await addUser(campus, {
      institution,
      roles: ['ActivityCoordinator'],
      ...overrides,
    }),
    approver: await addUser(campus, { institution, roles: ['OfferApprover'], ...overrides }),
  };
}
