import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { enrollmentEndpoints as endpoints } from '#domain/enrollments/contract.ts';
import { Enrollment } from './refs.ts';

const returns = { enrollment: Enrollment };

commandMutation('enrollmentApply', { endpoint: endpoints.apply, returns });
commandMutation('enrollmentAccept', { endpoint: endpoints.accept, returns });
commandMutation('enrollmentReject', { endpoint: endpoints.reject, returns });
commandMutation('enrollmentConfirm', { endpoint: endpoints.confirm, returns });
commandMutation('enrollmentDecline', { endpoint: endpoints.decline, returns });
commandMutation('enrollmentWithdraw', { endpoint: endpoints.withdraw, returns });
commandMutation('enrollmentMarkAttendance', { endpoint: endpoints.markAttendance, returns });
