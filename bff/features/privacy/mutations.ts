import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { privacyEndpoints as endpoints } from '#domain/privacy/contract.ts';
import { downloadSchema } from '#domain/spreadsheets/contract.ts';

commandMutation('accountExportData', {
  endpoint: endpoints.exportData,
  returns: { download: { ref: valueType(downloadSchema) } },
});
commandMutation('userErase', { endpoint: endpoints.erase });
