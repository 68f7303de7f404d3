import { z } from 'zod';
import type { Context } from '#api/platform/context.ts';
import { rawRoute, type Route, route } from '#api/platform/http/route.ts';
import { translator } from '#api/platform/i18n.ts';
import { labelOf } from '#api/platform/spreadsheets/labels.ts';
import { sendTable } from '#api/platform/spreadsheets/send.ts';
import type { WrittenRow } from '#api/platform/spreadsheets/write-csv.ts';
import { tokenInput } from '#domain/accounts/inputs.ts';
import { memberExportEndpoint } from '#domain/communities/member-list.ts';
import { communityPolicy } from '#domain/communities/policy.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { dayIn } from '#domain/platform/time.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { listMemberships } from '../communities/queries/memberships.ts';
import { getCommunity } from '../communities/queries/read.ts';
import { signedRequest } from '../enrollments/spreadsheets/signed-request.ts';
import { findUsers } from '../users/queries.ts';

type ExportRequest = InputOf<typeof memberExportEndpoint>;

const download = signedRequest<ExportRequest>('members');

async function refuseUnlessOwner(ctx: Context, { communityId }: ExportRequest): Promise<void> {
  communityPolicy.enforce(ctx.actor, 'manage', await getCommunity(ctx, communityId));
}

async function* readBatches(
  ctx: Context,
  { communityId, language }: ExportRequest,
): AsyncGenerator<WrittenRow[]> {
  const t = translator('spreadsheets', language);
  yield [
    [
      t('headings.surname'),
      t('headings.name'),
      t('headings.institution'),
      t('members.role'),
      t('members.joinedOn'),
    ],
  ];
  let after: string | undefined;
  do {
    const page = await listMemberships(ctx, {
      communityId,
      joinStatus: 'Accepted',
      sortField: 'Name',
      first: LIMITS.pageSize,
      after,
    });
    const members = page.edges.map(({ node }) => node);
    const users = await findUsers(
      ctx,
      members.map(({ userId }) => userId),
    );
    yield members.map(({ userId, role, requestedAt }) => {
      const user = users.find(({ id }) => id === userId);
      const cells = [
        user?.surname,
        user?.name,
        user?.institution?.name,
        labelOf(language, 'communityRole', role),
        dayIn('UTC', requestedAt),
      ];
      return cells.map((cell) => cell ?? null);
    });
    after = page.hasNextPage ? page.edges.at(-1)?.cursor : undefined;
  } while (after);
}

const query = z.object({
  token: tokenInput.describe('From the address that Memberships/Export gave.'),
});

export const memberExportRoutes: Route[] = [
  route(memberExportEndpoint, async (ctx, request) => {
    await refuseUnlessOwner(ctx, request);
    return download.address(ctx, request);
  }),
  rawRoute({
    method: 'GET',
    path: download.path,
    summary: 'A community’s members, as XLSX or CSV.',
    access: 'public',
    query,
    produces: '*/*',
    async handle(visitor, call, reply) {
      const { ctx, request } = await download.open(visitor, parseInput(query, call.query).token);
      await refuseUnlessOwner(ctx, request);
      return sendTable(reply, { ...request, name: 'members', batches: readBatches(ctx, request) });
    },
  }),
];
