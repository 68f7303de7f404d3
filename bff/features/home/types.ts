import { scopesFor } from '#bff/platform/schema/access.ts';
import { builder } from '#bff/platform/schema/builder.ts';
import { batchLoader, loadAll } from '#bff/platform/schema/entity.ts';
import { relation } from '#bff/platform/schema/fields.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import {
  agendaItemSchema,
  dutySchema,
  homeEndpoints,
  suggestionSchema,
} from '#domain/home/contract.ts';
import { Activity } from '../activities/refs.ts';
import { Post } from '../forums/refs.ts';

relation({ ref: valueType(agendaItemSchema) }, 'activity', {
  to: Activity,
  by: ({ activityId }) => activityId,
  description: 'What it is about.',
});
relation({ ref: valueType(suggestionSchema) }, 'activity', {
  to: Activity,
  by: ({ activityId }) => activityId,
  description: 'What is suggested.',
});

builder.queryField('similarActivities', (t) =>
  t.field({
    type: [Activity.ref],
    nullable: true,
    description: 'A few activities like one, whose applications have not closed.',
    authScopes: scopesFor(homeEndpoints.getSimilar),
    args: { activityId: t.arg.id({ required: true, description: 'The activity.' }) },
    async resolve(_, { activityId }, ctx) {
      const found = await batchLoader(ctx, homeEndpoints.getSimilar).load(activityId);
      return loadAll(ctx, Activity, found?.similarIds ?? []);
    },
  }),
);

builder.queryField('discussions', (t) =>
  t.field({
    type: [Post.ref],
    nullable: true,
    description: homeEndpoints.getDiscussions.summary,
    authScopes: { signedIn: true },
    resolve: async (_root, _args, ctx) =>
      loadAll(ctx, Post, await ctx.api(homeEndpoints.getDiscussions, {})),
  }),
);

valueQuery('agenda', { endpoint: homeEndpoints.getAgenda, of: agendaItemSchema, isList: true });
valueQuery('suggestions', {
  endpoint: homeEndpoints.getSuggestions,
  of: suggestionSchema,
  isList: true,
});
valueQuery('duties', { endpoint: homeEndpoints.getDuties, of: dutySchema, isList: true });
