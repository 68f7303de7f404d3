import { loadSite } from '#bff/platform/context.ts';
import { builder } from '#bff/platform/schema/builder.ts';
import { lookupQuery } from '#bff/platform/schema/entity.ts';
import { relation } from '#bff/platform/schema/fields.ts';
import { Institution } from '../institutions/refs.ts';
import { User } from './refs.ts';

relation(User, 'institution', {
  to: Institution,
  by: (user) => user.institutionId,
  description: 'Their home university, if it is a partner.',
});

lookupQuery('user', User);

builder.queryField('viewer', (t) =>
  t.field({
    type: User.ref,
    nullable: true,
    description: 'The signed-in user, or null for a visitor.',
    authScopes: { public: true },
    resolve: async (_root, _args, ctx) => (ctx.hasToken ? (await loadSite(ctx)).viewer : null),
  }),
);
