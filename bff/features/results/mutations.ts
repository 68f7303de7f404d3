import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { resultEndpoints as endpoints } from '#domain/results/contract.ts';
import { Enrollment } from '../enrollments/refs.ts';
import { ResultSheet } from './refs.ts';

const returns = { resultSheet: ResultSheet };

commandMutation('resultSheetSetScale', { endpoint: endpoints.setScale, returns });
commandMutation('resultSheetSave', { endpoint: endpoints.save, returns });
commandMutation('resultSheetRelease', { endpoint: endpoints.release, returns });
commandMutation('resultCorrect', {
  endpoint: endpoints.correct,
  returns: { enrollment: Enrollment },
});
