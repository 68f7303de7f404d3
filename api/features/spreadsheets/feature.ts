import { z } from 'zod';
import type { Feature } from '#api/platform/feature.ts';
import { rawRoute, route } from '#api/platform/http/route.ts';
import { sendTable } from '#api/platform/spreadsheets/send.ts';
import { tokenInput } from '#domain/accounts/inputs.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { tableEndpoints as endpoints, tableFileInput } from '#domain/spreadsheets/contract.ts';
import { importActivities } from '../activities/import/service.ts';
import { catalogueTemplate } from '../activities/import/template.ts';
import { applicantsDownload, openExport } from '../enrollments/spreadsheets/export.ts';
import { importAttendanceAndResults } from '../results/import.ts';

const exportQuery = z.object({
  token: tokenInput.describe('From the address that Enrollments/Export gave.'),
});
const download = { method: 'GET', access: 'public', produces: '*/*' } as const;

/** Imports and exports. Files are read before the transaction opens, because that can be slow. */
export const spreadsheets: Feature = {
  routes: [
    route(endpoints.importActivities, importActivities, { ownTransaction: true }),
    route(endpoints.importAttendance, importAttendanceAndResults, { ownTransaction: true }),
    route(endpoints.exportEnrollments, applicantsDownload.address),
    rawRoute({
      ...download,
      path: applicantsDownload.path,
      summary: 'A list of applicants, as XLSX or CSV.',
      query: exportQuery,
      handle: async (ctx, { query }, reply) =>
        sendTable(reply, await openExport(ctx, parseInput(exportQuery, query).token)),
    }),
    rawRoute({
      ...download,
      path: '/spreadsheets/catalogue-template',
      summary: 'A table to fill in and import as draft activities.',
      query: tableFileInput,
      async handle(_, { query }, reply) {
        const file = parseInput(tableFileInput, query);
        return sendTable(reply, {
          ...file,
          name: 'activities',
          batches: [catalogueTemplate(file.language)],
        });
      },
    }),
  ],
};
