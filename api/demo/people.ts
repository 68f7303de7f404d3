import type { UserActor } from '#domain/access/actor.ts';
import { SITE_ROLES, type SiteRole } from '#domain/access/roles.ts';
import type { ActivityLanguage } from '#domain/activities/vocabulary.ts';
import { newId } from '#domain/platform/ids.ts';
import { after, DAY } from '#domain/platform/time.ts';
import { hashPassword } from '../features/accounts/passwords.ts';
import { upsertSignUp } from '../features/accounts/queries.ts';
import { insertInstitution } from '../features/institutions/queries.ts';
import type { NewInstitution } from '../features/institutions/tables.ts';
import { insertValidatedRole } from '../features/roles/queries.ts';
import { DEMO_PASSWORD, demoAddressOf } from './accounts.ts';
import { NAMES, UNIVERSITIES } from './content/universities.ts';
import { nth, type Stage } from './stage.ts';

const STUDENTS_PER_UNIVERSITY = 7;

export interface Campus {
  institution: NewInstitution;
  language: ActivityLanguage;
  coordinator: UserActor;
}

export interface Cast {
  campuses: Campus[];
  students: UserActor[];
  /** The accounts that people sign in with. */
  accounts: Record<SiteRole, UserActor>;
}

interface Person {
  email: string;
  role: SiteRole;
  institutionId: string | null;
  /** Picks the name. */
  from: [language: ActivityLanguage, index: number];
  passwordHash?: string;
}

export async function addPerson(
  { system }: Stage,
  { role, from: [language, index], ...account }: Person,
): Promise<UserActor> {
  const id = newId('User');
  const createdAt = after(system.clock.now(), -500 * DAY);
  await upsertSignUp(system, {
    ...account,
    id,
    name: nth(NAMES[language].given, index),
    surname: nth(NAMES[language].family, index),
    language: 'en',
    sendNotifications: true,
    createdAt,
    confirmedAt: createdAt,
  });
  if (role !== 'None') await insertValidatedRole(system, id, role);
  return { kind: 'user', userId: id, institutionId: account.institutionId, roles: [role] };
}

async function addUniversities({ system }: Stage): Promise<Omit<Campus, 'coordinator'>[]> {
  const campuses = UNIVERSITIES.map(
    ([name, city, country, latitude, longitude, timeZone, language], index) => {
      const domain =
        index === 0
          ? 'demo.example'
          : `${city.normalize('NFD').replace(/\W/g, '').toLowerCase()}.example`;
      const institution = {
        id: newId('Institution'),
        name,
        domain,
        additionalKnownDomains: [],
        city,
        country,
        latitude,
        longitude,
        timeZone,
      };
      return { institution, language };
    },
  );
  for (const { institution } of campuses) await insertInstitution(system, institution);
  return campuses;
}

export async function seedPeople(stage: Stage): Promise<Cast> {
  const universities = await addUniversities(stage);
  const passwordHash = await hashPassword(DEMO_PASSWORD);
  const accounts = {} as Cast['accounts'];
  for (const [index, role] of SITE_ROLES.entries()) {
    const from: Person['from'] = [nth(universities, index).language, 10 + index];
    const institutionId = nth(universities, 0).institution.id;
    accounts[role] = await addPerson(stage, {
      email: demoAddressOf(role),
      role,
      institutionId,
      from,
      passwordHash,
    });
  }

  const cast: Cast = { accounts, campuses: [], students: [] };
  for (const [place, { institution, language }] of universities.entries()) {
    const add = (mailbox: string, role: SiteRole, index: number): Promise<UserActor> =>
      addPerson(stage, {
        email: `${mailbox}@${institution.domain}`,
        role,
        institutionId: institution.id,
        from: [language, 3 * place + index],
      });
    const coordinator =
      place === 0
        ? accounts.ActivityCoordinator
        : await add('coordinator', 'ActivityCoordinator', 8);
    cast.campuses.push({ institution, language, coordinator });
    for (let index = 0; index < STUDENTS_PER_UNIVERSITY; index += 1) {
      cast.students.push(await add(`student${index + 1}`, 'Student', index));
    }
  }
  return cast;
}
