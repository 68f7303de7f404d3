import type { Context } from '#bff/platform/context.ts';
import { institutionEndpoints } from '#domain/institutions/contract.ts';
import { Institution } from '../institutions/refs.ts';
import type { Call } from './call.ts';
import { idFrom } from './ids.ts';
import { organisationOf } from './mapping.ts';
import { pageFromList, readAll } from './pages.ts';
import { choice, expand, listing, primaryCode, readParameters } from './parameters.ts';
import { existing } from './problems.ts';

const organisationType = choice(
  'root',
  'institute',
  'department',
  'faculty',
  'branch',
  'academy',
  'school',
);

export async function listOrganisations({ ctx, search }: Call): Promise<object> {
  const asked = readParameters({ ...listing, primaryCode, organisationType }, search);
  const all = await readAll((paging) =>
    ctx.api(institutionEndpoints.list, { ...paging, namePattern: asked.q }),
  );
  const found = all.filter(
    ({ domain }) =>
      (asked.organisationType ?? 'root') === 'root' && (asked.primaryCode ?? domain) === domain,
  );
  return pageFromList(
    asked,
    found.map((each) => organisationOf(each, ctx.publicUrl)),
  );
}

export async function loadOrganisation(ctx: Context, id: string): Promise<object> {
  return organisationOf(existing(await Institution.load(ctx, id), 'organisation'), ctx.publicUrl);
}

export function getOrganisation({ ctx, uuid, search }: Call): Promise<object> {
  readParameters({ expand: expand('parent', 'children') }, search);
  return loadOrganisation(ctx, idFrom('Institution', uuid));
}
