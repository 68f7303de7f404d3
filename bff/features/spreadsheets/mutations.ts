import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import {
  downloadSchema,
  importReportSchema,
  tableEndpoints as endpoints,
} from '#domain/spreadsheets/contract.ts';

const returns = { report: { ref: valueType(importReportSchema) } };

commandMutation('activityImport', {
  endpoint: endpoints.importActivities,
  returns,
  scopes: { siteAction: 'createActivities' },
});
commandMutation('enrollmentImportAttendance', {
  endpoint: endpoints.importAttendance,
  returns,
});
commandMutation('enrollmentExport', {
  endpoint: endpoints.exportEnrollments,
  returns: { download: { ref: valueType(downloadSchema) } },
});
