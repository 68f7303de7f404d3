import { bulkMutation } from '#bff/platform/schema/bulk.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { recognitionEndpoints as endpoints } from '#domain/recognitions/contract.ts';
import { downloadSchema } from '#domain/spreadsheets/contract.ts';
import { Enrollment } from '../enrollments/refs.ts';

commandMutation('recognitionRecord', {
  endpoint: endpoints.record,
  returns: { enrollment: Enrollment },
});
bulkMutation('recognitionGrantMany', { of: Enrollment, endpoint: endpoints.grantMany });
bulkMutation('recognitionRefuseMany', { of: Enrollment, endpoint: endpoints.refuseMany });
commandMutation('recognitionExport', {
  endpoint: endpoints.export,
  returns: { download: { ref: valueType(downloadSchema) } },
});
