import { z } from 'zod';
import type { Feature } from '#api/platform/feature.ts';
import { bulkRoute } from '#api/platform/http/bulk-route.ts';
import { rawRoute, route } from '#api/platform/http/route.ts';
import { sendTable } from '#api/platform/spreadsheets/send.ts';
import { tokenInput } from '#domain/accounts/inputs.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { recognitionEndpoints as endpoints } from '#domain/recognitions/contract.ts';
import { recognise } from './decisions.ts';
import { openRecognitions, recognitionsDownload } from './export.ts';

const query = z.object({ token: tokenInput.describe('From the address that the export gave.') });

export const recognitions: Feature = {
  routes: [
    route(endpoints.record, recognise),
    bulkRoute(endpoints.grantMany, recognise),
    bulkRoute(endpoints.refuseMany, (ctx, row) => recognise(ctx, { ...row, credits: 0 })),
    route(endpoints.export, recognitionsDownload.address),
    rawRoute({
      method: 'GET',
      path: recognitionsDownload.path,
      summary: 'A list of results and their recognition, as XLSX or CSV.',
      access: 'public',
      query,
      produces: '*/*',
      handle: async (ctx, request, reply) =>
        sendTable(reply, await openRecognitions(ctx, parseInput(query, request.query).token)),
    }),
  ],
};
