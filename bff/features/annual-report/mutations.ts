import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { annualReportEndpoints as endpoints } from '#domain/annual-report/contract.ts';
import { downloadSchema } from '#domain/spreadsheets/contract.ts';

const returns = { download: { ref: valueType(downloadSchema) } };

commandMutation('annualReportExport', { endpoint: endpoints.exportWorkbook, returns });
commandMutation('annualReportExportParticipations', {
  endpoint: endpoints.exportParticipations,
  returns,
  scopes: rolesThatMay('readWholeReport'),
});
