import { scopesFor } from '#bff/platform/schema/access.ts';
import { builder } from '#bff/platform/schema/builder.ts';
import { argumentsOf, valueType } from '#bff/platform/schema/contract-types.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { blockerSchema, privacyEndpoints as endpoints } from '#domain/privacy/contract.ts';
import { downloadSchema } from '#domain/spreadsheets/contract.ts';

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

commandMutation('accountExportData', {
  endpoint: endpoints.exportData,
  returns: { download: { ref: valueType(downloadSchema) } },
});
commandMutation('userErase', { endpoint: endpoints.erase });
