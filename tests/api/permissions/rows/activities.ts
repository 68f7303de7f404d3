import { activityEndpoints } from '#domain/activities/contract.ts';
import { COMPLETE_ACTIVITY, publishActivity, versionOf } from '#tests/support/activities.ts';
import { ROUTES_BY_NAME } from '../attempts.ts';
import { ADMINISTRATORS, APPROVERS, EVERYONE, ORGANISERS } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({
  home,
  people: { organiser, ActivityCoordinator },
  staff,
  addLocal,
  addHomeCommunity,
}) {
  const call = (route, input) => organiser.call(ROUTES_BY_NAME.get(route).endpoint, input);
  const draft = await organiser.call(activityEndpoints.create, {
    ...COMPLETE_ACTIVITY,
    title: 'A draft',
  });
  const pending = await organiser.call(activityEndpoints.create, {
    ...COMPLETE_ACTIVITY,
    title: 'Pending',
    submitForApproval: true,
  });
  const amended = await call('Activities/Amend', {
    ...versionOf(await publishActivity(staff)),
    title: 'Amended',
  });
  const helper = await addLocal();
  const approved = await call('Activities/AddCoOrganiser', {
    ...versionOf(await publishActivity(staff)),
    userId: helper.id,
  });
  const community = await addHomeCommunity();
  const reason = 'Because.';
  const command = (name, allowed, item, more) =>
    row(`Activities/${name}`, `activity${name}`, allowed, { ...versionOf(item), ...more });
  return [
    lookup('Activities/GetByIds', 'activity', EVERYONE, approved),
    lookup('Activities/GetByIds', 'activity', ORGANISERS, draft),
    lookup(
      'Activities/GetByIds',
      null,
      [...ORGANISERS, ...APPROVERS, 'AcademicCoordinator', 'GlobalAcademicCoordinator'],
      pending,
    ),
    listing('Activities/List', 'activities', ORGANISERS, draft, {
      scope: 'Managed',
      titlePattern: 'A draft',
    }),
    listing('Activities/List', null, APPROVERS, pending, {
      scope: 'AwaitingReview',
      titlePattern: 'Pending',
    }),
    row('Activities/ListByCommunities', null, EVERYONE, { parentIds: [community.id] }),
    row('Activities/ListByProviders', null, EVERYONE, { parentIds: [community.providerId] }),
    row(
      'Activities/Create',
      'activityCreate',
      [...ORGANISERS, 'ActivityCoordinator', 'JointDegreeCoordinator', 'outsider'],
      COMPLETE_ACTIVITY,
    ),
    row('Activities/Create', null, ['ActivityOwner', 'Owner', ...ADMINISTRATORS], {
      ...COMPLETE_ACTIVITY,
      communityId: community.id,
    }),
    command('Update', ORGANISERS, draft, { title: 'Changed' }),
    command('Submit', ORGANISERS, draft),
    command('Approve', APPROVERS, pending),
    command('Reject', APPROVERS, pending, { reason }),
    command('Amend', ORGANISERS, approved, { title: 'Changed' }),
    command('ApproveAmendment', APPROVERS, amended),
    command('RejectAmendment', APPROVERS, amended, { reason }),
    command('WithdrawAmendment', ORGANISERS, amended),
    command('Delete', ORGANISERS, draft),
    command('Cancel', ORGANISERS, approved, { reason }),
    command('HandOver', ORGANISERS, approved, { userId: ActivityCoordinator.id }),
    command('AddCoOrganiser', ORGANISERS, approved, { userId: ActivityCoordinator.id }),
    command('RemoveCoOrganiser', ORGANISERS, approved, { userId: helper.id }),
    command('SetInstitutions', ORGANISERS, approved, { institutionIds: [home.id] }),
    row('Activities/Copy', 'activityCopy', ORGANISERS, { id: approved.id }),
  ];
}
