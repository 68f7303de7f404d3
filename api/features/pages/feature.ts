import { recordChange } from '#api/platform/changes/record.ts';
import type { Context } from '#api/platform/context.ts';
import type { Feature } from '#api/platform/feature.ts';
import { route } from '#api/platform/http/route.ts';
import {
  pageEndpoints as endpoints,
  type SitePage,
  sitePageSchema,
} from '#domain/pages/contract.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { Refusal } from '#domain/platform/errors.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { findPage, insertPage } from './queries.ts';
import { STARTING_TEXTS } from './starting-texts.ts';

async function updatePage(
  ctx: Context,
  { name, expectedVersion, body }: InputOf<typeof endpoints.update>,
): Promise<SitePage> {
  sitePolicy.enforce(ctx.actor, 'setUp', { traits: [] });
  const current = await findPage(ctx, { name });
  const page =
    current?.version === expectedVersion &&
    (await insertPage(ctx, { name, version: expectedVersion + 1, body }));
  if (!page) throw new Refusal('VERSION_CONFLICT');
  await recordChange(ctx, { type: 'site.pageUpdated', entityId: name });
  return page;
}

export const pages: Feature = {
  routes: [route(endpoints.get, findPage), route(endpoints.update, updatePage)],
  async onStart(ctx) {
    for (const name of sitePageSchema.shape.name.options)
      await insertPage(ctx, { name, version: 1, body: STARTING_TEXTS[name] });
  },
};
