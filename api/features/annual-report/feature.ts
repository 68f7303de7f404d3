import { z } from 'zod';
import type { Context } from '#api/platform/context.ts';
import type { Feature } from '#api/platform/feature.ts';
import { rawRoute, route } from '#api/platform/http/route.ts';
import { sendTable, sendWorkbook } from '#api/platform/spreadsheets/send.ts';
import { XLSX_TYPE } from '#api/platform/spreadsheets/write-xlsx.ts';
import { tokenInput } from '#domain/accounts/inputs.ts';
import { annualReportEndpoints as endpoints } from '#domain/annual-report/contract.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { signedRequest } from '../enrollments/spreadsheets/signed-request.ts';
import { participationRows } from './participations-export.ts';
import { keepCountsOf } from './queries/participations.ts';
import { checkRange, compileReport } from './service.ts';
import { type ExportRequest, reportSheets } from './workbook.ts';

const workbook = signedRequest<ExportRequest>('report');
const participations = signedRequest<ExportRequest>('participations');
const signed = z.object({ token: tokenInput.describe('From the address that the export gave.') });
const download = { method: 'GET', access: 'public', query: signed, produces: XLSX_TYPE } as const;

const enforceAdmin = ({ actor }: Context): void =>
  sitePolicy.enforce(actor, 'readWholeReport', { traits: [] });

export const annualReport: Feature = {
  routes: [
    route(endpoints.get, compileReport),
    route(endpoints.exportWorkbook, (ctx, request) => {
      checkRange(request);
      return workbook.address(ctx, request);
    }),
    route(endpoints.exportParticipations, (ctx, request) => {
      enforceAdmin(ctx);
      checkRange(request);
      return participations.address(ctx, request);
    }),
    rawRoute({
      ...download,
      path: workbook.path,
      summary: 'The report for a range of dates, as XLSX.',
      async handle(visitor, { query }, reply) {
        const { ctx, request } = await workbook.open(visitor, parseInput(signed, query).token);
        return sendWorkbook(
          reply,
          `report-${request.from}-${request.to}`,
          await reportSheets(ctx, request),
        );
      },
    }),
    rawRoute({
      ...download,
      path: participations.path,
      summary: 'One pseudonymous row for each participation in a range of dates, as XLSX.',
      async handle(visitor, { query }, reply) {
        const { ctx, request } = await participations.open(
          visitor,
          parseInput(signed, query).token,
        );
        enforceAdmin(ctx);
        return sendTable(reply, {
          name: `participations-${request.from}-${request.to}`,
          format: 'Xlsx',
          language: request.language,
          batches: participationRows(ctx, request),
        });
      },
    }),
  ],
  personalData: {
    name: 'annual-report',
    holdings: {},
    erase: (ctx, { id }) => keepCountsOf(ctx, id),
  },
};
