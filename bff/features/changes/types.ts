import { scopesFor } from '#bff/platform/schema/access.ts';
import { builder } from '#bff/platform/schema/builder.ts';
import { loadNode } from '#bff/platform/schema/entity.ts';
import { argumentsOf } from '#bff/platform/schema/input-types.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import {
  changeEndpoints as endpoints,
  changeFeedSchema,
  changeSchema,
} from '#domain/changes/contract.ts';

builder.objectField(valueType(changeSchema), 'node', (t) =>
  t.field({
    type: builder.nodeInterfaceRef(),
    nullable: true,
    description: 'The entity as it is now, not as it was then. Null after a removal.',
    resolve: ({ entityId, isRemoval }, _, ctx) => (isRemoval ? null : loadNode(ctx, entityId)),
  }),
);

builder.queryField('changes', (t) =>
  t.field({
    type: valueType(changeFeedSchema),
    nullable: true,
    description: endpoints.list.summary,
    authScopes: scopesFor(endpoints.list, { siteAction: 'readChanges' }),
    args: argumentsOf({ field: t.arg }, endpoints.list.input),
    resolve: (_, args, ctx) => ctx.api(endpoints.list, args),
  }),
);
