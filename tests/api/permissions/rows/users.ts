import { roleEndpoints } from '#domain/roles/contract.ts';
import { ADMINISTRATORS, EVERYONE, except, SIGNED_IN } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ people: { user, LocalAdmin } }) {
  const request = await user.call(roleEndpoints.add, { addRole: 'OfferApprover' });
  await user.call(roleEndpoints.add, { addRole: 'CommunicationAdmin' });
  await LocalAdmin.call(roleEndpoints.add, { addRole: 'Student' });
  const concerned = ['user', ...ADMINISTRATORS];
  const role = (userRole, { id } = user) => ({ userId: id, userRole });
  return [
    lookup('Users/GetByIds', ['user', 'node', 'nodes'], EVERYONE, user),
    row('Users/GetByIds', null, concerned, { ids: [user.id] }, { shows: user.email }),
    row('Users/List', 'users', SIGNED_IN, { namePattern: 'nobody' }),
    listing('Users/List', 'users', ADMINISTRATORS, user, {
      scope: 'Managed',
      namePattern: user.email,
    }),
    row('Users/Update', 'userUpdate', concerned, { id: user.id, expectedVersion: 1, name: 'New' }),
    row('Users/SetLanguage', 'userSetLanguage', SIGNED_IN, { language: 'ro' }),
    listing(null, 'viewer', ['user'], user),

    lookup('UserRoles/GetByIds', 'node', concerned, request),
    listing('UserRoles/List', 'userRoles', concerned, request, { isValidated: false }),
    listing('UserRoles/GetForMe', null, ['user'], request, {
      Role: 'OfferApprover',
      UserId: user.id,
    }),
    listing('UserRoles/ListForMe', null, ['user'], request, { UserId: user.id }),
    listing('UserRoles/GetForUser', null, concerned, request, {
      Role: 'OfferApprover',
      UserId: user.id,
    }),
    listing('UserRoles/ListForUser', null, concerned, request, { UserId: user.id }),
    row(
      'UserRoles/AddUserRole',
      'userRoleAdd',
      except(SIGNED_IN, 'Admin'),
      { addRole: 'Admin' },
      { others: { Admin: 'ROLE_EXISTS' } },
    ),
    row('UserRoles/ApproveUserRole', 'userRoleApprove', ADMINISTRATORS, role('OfferApprover')),
    row('UserRoles/ApproveUserRole', null, ['Admin'], role('CommunicationAdmin')),
    row('UserRoles/ApproveUserRole', null, ['Admin'], role('Student', LocalAdmin)),
    row('UserRoles/DeleteUserRole', 'userRoleDelete', concerned, role('OfferApprover')),
    row('UserRoles/DeleteUserRole', null, ['Admin'], role('LocalAdmin', LocalAdmin)),
    row('UserRoles/GrantUserRole', 'userRoleGrant', ADMINISTRATORS, role('ActivityCoordinator')),
    row('UserRoles/GrantUserRole', null, ['Admin'], role('Admin')),
  ];
}
