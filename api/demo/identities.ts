import { upsertProvider } from '../features/federation/queries/providers.ts';
import { keyPairOf } from '../features/federation/saml/keys.ts';
import { requestRole } from '../features/roles/service.ts';
import { updateAccount } from '../features/users/queries.ts';
import type { Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

const INTERESTS = [
  ['Urban water systems', 'hydrology', 'cities'],
  ['Open education', 'teaching', 'open access'],
  ['Renewable energy policy', 'energy', 'law'],
  ['Public health', 'epidemiology', 'data'],
] as const;
const REQUESTS = [
  'ActivityCoordinator',
  'CommunityCoordinator',
  'CommunicationAdmin',
  'CommunityModerator',
] as const;

/** Identity providers, profiles, and some requests for an administrator to decide. */
export async function seedIdentities(
  stage: Stage,
  { campuses, accounts, students }: Cast,
): Promise<void> {
  const { system } = stage;
  const { certificate } = await keyPairOf(system, 'demo provider');
  for (const { institution } of campuses) {
    await upsertProvider(system, {
      institutionId: institution.id,
      entityId: `https://idp.${institution.domain}/saml`,
      // Relative, so that the demo can move to another port.
      signOnUrl: `/sso/demo/${institution.id}`,
      certificates: [certificate],
      scopes: [institution.domain],
      scopePatterns: [],
      validUntil: null,
      metadataUrl: null,
      signingCertificate: null,
      refreshedAt: system.clock.now(),
      hasRefreshFailed: false,
    });
  }

  const people = [
    ...Object.values(accounts),
    ...campuses.slice(1).map(({ coordinator }) => coordinator),
  ];
  for (const [index, { userId, roles }] of people.entries()) {
    const [areaOfInterest, ...keywords] = nth(INTERESTS, index);
    await updateAccount(system, userId, {
      academicTitle: roles.includes('Student') || roles.includes('None') ? null : 'Dr',
      description: `An invented person in the demo alliance, with an interest in **${areaOfInterest.toLowerCase()}**.`,
      areaOfInterest,
      keywords,
    });
  }
  for (const [index, addRole] of REQUESTS.entries())
    await requestRole(stage.as(nth(students, 3 * index), -2), { addRole });
}
