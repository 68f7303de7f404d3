import { scopesFor } from '#bff/platform/schema/access.ts';
import { builder } from '#bff/platform/schema/builder.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { calendarEndpoints as endpoints, calendarFeedSchema } from '#domain/calendars/contract.ts';

const ref = valueType(calendarFeedSchema);

builder.queryField('calendarFeed', (t) =>
  t.field({
    type: ref,
    nullable: true,
    description: endpoints.getFeed.summary,
    authScopes: scopesFor(endpoints.getFeed),
    resolve: (_root, _args, ctx) => ctx.api(endpoints.getFeed, {}),
  }),
);
