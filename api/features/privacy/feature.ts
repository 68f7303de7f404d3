import { z } from 'zod';
import type { Feature } from '#api/platform/feature.ts';
import { rawRoute, route } from '#api/platform/http/route.ts';
import { expiry } from '#api/platform/personal-data/expiry.ts';
import { tokenInput } from '#domain/accounts/inputs.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { privacyEndpoints as endpoints } from '#domain/privacy/contract.ts';
import { RETENTION } from '#domain/privacy/retention.ts';
import { DOWNLOAD_PATH, downloadAddress, openDownload } from './download.ts';
import { eraseAccount, eraseUnconfirmed, listBlockers } from './erasure.ts';

const downloadQuery = z.object({
  token: tokenInput.describe('From the address that Account/ExportData gave.'),
});

/** Downloads and erases what the other features say that they hold. */
export function privacy(features: readonly Feature[]): Feature {
  const hooks = features.flatMap(({ personalData }) => personalData ?? []);
  return {
    routes: [
      route(endpoints.exportData, downloadAddress),
      route(endpoints.listBlockers, (ctx, { userId }) => listBlockers(ctx, hooks, userId)),
      route(endpoints.erase, (ctx, input, call) => eraseAccount(ctx, hooks, input, call), {
        ownTransaction: true,
        needsFreshProof: true,
      }),
      rawRoute({
        method: 'GET',
        path: DOWNLOAD_PATH,
        summary: 'A ZIP with all of a person’s data.',
        access: 'public',
        query: downloadQuery,
        produces: 'application/zip',
        async handle(ctx, { query }, reply) {
          const archive = await openDownload(ctx, hooks, parseInput(downloadQuery, query).token);
          const name = `my-data-${ctx.clock.now().slice(0, 10)}.zip`;
          reply.header('content-disposition', `attachment; filename="${name}"`);
          reply.header('cache-control', 'private, no-store');
          return archive;
        },
      }),
    ],
    sweeps: [
      expiry('unconfirmed accounts', RETENTION.unconfirmedAccount, (ctx, cutoff) =>
        eraseUnconfirmed(ctx, hooks, cutoff),
      ),
    ],
  };
}
