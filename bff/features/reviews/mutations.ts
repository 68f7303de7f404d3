import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { reviewEndpoints as endpoints } from '#domain/reviews/contract.ts';
import { Enrollment } from '../enrollments/refs.ts';
import { Committee } from './refs.ts';

commandMutation('committeeSet', {
  endpoint: endpoints.setCommittee,
  returns: { committee: Committee },
});
commandMutation('enrollmentScore', {
  endpoint: endpoints.score,
  returns: { enrollment: Enrollment },
});
