import { scopesFor } from '#bff/platform/schema/access.ts';
import { builder } from '#bff/platform/schema/builder.ts';
import { argumentsOf } from '#bff/platform/schema/input-types.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { blockerSchema, privacyEndpoints as endpoints } from '#domain/privacy/contract.ts';

builder.queryField('erasureBlockers', (t) =>
  t.field({
    type: [valueType(blockerSchema)],
    nullable: true,
    description: endpoints.listBlockers.summary,
    authScopes: scopesFor(endpoints.listBlockers),
    args: argumentsOf({ field: t.arg }, endpoints.listBlockers.input),
    resolve: (_, args, ctx) => ctx.api(endpoints.listBlockers, args as { userId: string }),
  }),
);
