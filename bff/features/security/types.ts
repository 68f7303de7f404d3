import { builder } from '#bff/platform/schema/builder.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { securityEndpoints, securitySettingsSchema } from '#domain/security/contract.ts';

const SecuritySettings = valueType(securitySettingsSchema);

builder.queryField('securitySettings', (t) =>
  t.field({
    type: SecuritySettings,
    nullable: true,
    description: securityEndpoints.get.summary,
    authScopes: { signedIn: true },
    resolve: (_root, _args, ctx) => ctx.api(securityEndpoints.get, {}),
  }),
);
