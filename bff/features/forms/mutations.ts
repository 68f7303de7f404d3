import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueType } from '#bff/platform/schema/output-types.ts';
import { applicationDraftSchema, formEndpoints as endpoints } from '#domain/forms/contract.ts';
import { Enrollment } from '../enrollments/refs.ts';

commandMutation('enrollmentAnswer', {
  endpoint: endpoints.edit,
  returns: { enrollment: Enrollment },
});
commandMutation('applicationDraftSave', {
  endpoint: endpoints.saveDraft,
  returns: { draft: { ref: valueType(applicationDraftSchema) } },
});
