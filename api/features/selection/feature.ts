import { z } from 'zod';
import type { Feature } from '#api/platform/feature.ts';
import { rawRoute, route } from '#api/platform/http/route.ts';
import { sendTable } from '#api/platform/spreadsheets/send.ts';
import { tokenInput } from '#domain/accounts/inputs.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { selectionEndpoints as endpoints } from '#domain/selection/contract.ts';
import { beginNextEdition } from './editions.ts';
import { filesDownload, openFiles } from './files-export.ts';
import { fillPlaces, previewFill } from './filling.ts';
import { findTasks } from './next-task.ts';
import { findHistory } from './queries/history.ts';
import { listApplications } from './queries/list.ts';
import { openTable, tableDownload } from './table-export.ts';

const signed = z.object({ token: tokenInput.describe('From the address that the export gave.') });
const download = { method: 'GET', access: 'public', query: signed } as const;

/** What needs forms, quotas, confirmations and scores together. */
export const selection: Feature = {
  routes: [
    route(endpoints.list, listApplications),
    route(endpoints.getTasks, findTasks),
    route(endpoints.getHistory, findHistory),
    route(endpoints.previewFill, previewFill),
    route(endpoints.fill, fillPlaces),
    route(endpoints.beginNextEdition, beginNextEdition),
    route(endpoints.exportTable, tableDownload.address),
    route(endpoints.exportFiles, filesDownload.address),
    rawRoute({
      ...download,
      path: tableDownload.path,
      summary: 'A list of applications with their answers and scores, as XLSX or CSV.',
      produces: '*/*',
      handle: async (ctx, { query }, reply) =>
        sendTable(reply, await openTable(ctx, parseInput(signed, query).token)),
    }),
    rawRoute({
      ...download,
      path: filesDownload.path,
      summary: 'The files of some applications, as a ZIP.',
      produces: 'application/zip',
      async handle(ctx, { query }, reply) {
        const archive = await openFiles(ctx, parseInput(signed, query).token);
        reply.header('content-disposition', 'attachment; filename="application-files.zip"');
        reply.header('cache-control', 'private, no-store');
        return archive;
      },
    }),
  ],
};
