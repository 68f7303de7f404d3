import { builder } from '#bff/platform/schema/builder.ts';
import { listQuery } from '#bff/platform/schema/connections.ts';
import { batchLoader } from '#bff/platform/schema/entity.ts';
import { viewerCanFields } from '#bff/platform/schema/fields.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import { savedSearchEndpoints, savedSearchSchema, saveEndpoints } from '#domain/saves/contract.ts';
import { Activity } from '../activities/refs.ts';
import './refs.ts';

builder.objectField(Activity.ref, 'viewerHasSaved', (t) =>
  t.boolean({
    nullable: true,
    description: 'Whether the caller has saved it.',
    resolve: async ({ id }, _, ctx) =>
      ctx.hasToken && (await batchLoader(ctx, saveEndpoints.getByIds).load(id)) !== null,
  }),
);

viewerCanFields(Activity, { save: 'save it' });

listQuery('savedActivities', { of: Activity, endpoint: saveEndpoints.list });
valueQuery('savedSearches', {
  endpoint: savedSearchEndpoints.list,
  of: savedSearchSchema,
  isList: true,
});
