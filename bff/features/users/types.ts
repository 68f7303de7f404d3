import { loadSite } from '#bff/platform/context.ts';
import { builder } from '#bff/platform/schema/builder.ts';
import { listQuery } from '#bff/platform/schema/connections.ts';
import { lookupQuery } from '#bff/platform/schema/entity.ts';
import { viewerCanFields } from '#bff/platform/schema/fields.ts';
import { userEndpoints } from '#domain/users/contract.ts';
import { User } from './refs.ts';

viewerCanFields(User, {
  viewProfile: 'see their profile',
  writeTo: 'send them a direct message',
  edit: 'edit their profile',
  manage: 'administer their account',
  grantRoles: 'give them roles',
  suspend: 'suspend or reinstate them',
  recover: 'set a temporary password or another address for them',
  erase: 'erase their account',
  setInstitution: 'move them to another institution',
});

lookupQuery('user', User);
listQuery('users', { of: User, endpoint: userEndpoints.list });

builder.queryField('viewer', (t) =>
  t.field({
    type: User.ref,
    nullable: true,
    description: 'The signed-in user, or null for a visitor.',
    authScopes: { public: true },
    resolve: async (_root, _args, ctx) => (ctx.hasToken ? (await loadSite(ctx)).viewer : null),
  }),
);
