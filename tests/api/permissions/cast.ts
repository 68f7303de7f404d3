import { newId } from '#domain/platform/ids.ts';
import { addCommunity } from '#tests/support/communities.ts';
import { addInstitution, addUser } from '#tests/support/people.ts';

// Everything that the rows make belongs to the home institution. Roles that reach only their own
// institution are held at home, and those that reach everywhere are held away from it.
const LOCAL_ROLES = [
  'LocalAdmin',
  'OfferApprover',
  'AcademicCoordinator',
  'CommunityCoordinator',
  'CommunityModerator',
  'JointDegreeCoordinator',
  'ActivityCoordinator',
  'Student',
];
const GLOBAL_ROLES = [
  'Admin',
  'CommunicationAdmin',
  'GlobalOfferApprover',
  'GlobalAcademicCoordinator',
];
export const COMMUNITY_ROLES = ['Member', 'ActivityOwner', 'Moderator', 'Owner'];

/**
 * `organiser` coordinates every activity and `applicant` applies to them. `reviewer` is on the
 * committee of those that have one. `outsider` holds every
 * local role at another institution, and every community role in other communities: roles only add
 * rights, so what is refused to them is refused to each of those roles outside its scope.
 */
export const SIGNED_IN = [
  'user',
  'applicant',
  'organiser',
  'reviewer',
  'outsider',
  ...LOCAL_ROLES,
  ...GLOBAL_ROLES,
  ...COMMUNITY_ROLES,
];
export const EVERYONE = ['visitor', ...SIGNED_IN];
export const ADMINISTRATORS = ['LocalAdmin', 'Admin'];
export const ORGANISERS = ['organiser', ...ADMINISTRATORS];
export const APPROVERS = ['OfferApprover', 'GlobalOfferApprover', 'Admin'];

export const except = (names, ...left) => names.filter((name) => !left.includes(name));

export async function buildWorld(campus) {
  const [home, away] = [await addInstitution(campus), await addInstitution(campus)];
  const people = {};
  const add = async (name, institution, roles) =>
    (people[name] = await addUser(campus, { institution, roles, sendNotifications: false }));
  for (const name of ['user', 'applicant', 'reviewer', ...COMMUNITY_ROLES])
    await add(name, home, []);
  for (const role of LOCAL_ROLES) await add(role, home, [role]);
  for (const role of GLOBAL_ROLES) await add(role, away, [role]);
  await add('organiser', home, ['ActivityCoordinator']);
  await add('outsider', away, LOCAL_ROLES);

  async function addMembership({ id: communityId }, { id: userId }, role, status = 'Accepted') {
    const membership = {
      id: newId('Membership'),
      communityId,
      userId,
      role,
      status,
      requestedAt: campus.clock.now(),
    };
    await campus.ctx.db.insertInto('memberships').values(membership).execute();
    return { ...membership, version: 1 };
  }
  for (const role of COMMUNITY_ROLES)
    await addMembership(await addCommunity(campus, { providerId: away.id }), people.outsider, role);

  /** A community at home, in which each community role is held by the person of that name. */
  async function addHomeCommunity(overrides) {
    const community = await addCommunity(campus, {
      providerId: home.id,
      shortDescription: 'Short.',
      description: 'Long.',
      sdgs: ['QualityEducation'],
      ...overrides,
    });
    for (const role of COMMUNITY_ROLES) await addMembership(community, people[role], role);
    return { ...community, version: 1 };
  }

  return {
    campus,
    home,
    people,
    staff: { coordinator: people.organiser, approver: people.OfferApprover },
    addLocal: (overrides) =>
      addUser(campus, { institution: home, sendNotifications: false, ...overrides }),
    addMembership,
    addHomeCommunity,
  };
}
