import { builder } from '#bff/platform/schema/builder.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { setupEndpoints, setupSchema } from '#domain/setup/contract.ts';

const Setup = valueType(setupSchema);

builder.queryField('setup', (t) =>
  t.field({
    type: Setup,
    nullable: true,
    description: setupEndpoints.get.summary,
    authScopes: { signedIn: true },
    resolve: (_root, _args, ctx) => ctx.api(setupEndpoints.get, {}),
  }),
);
