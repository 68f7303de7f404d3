import { bulkMutation } from '#bff/platform/schema/bulk.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { enrollmentBulkEndpoints as bulk } from '#domain/enrollments/bulk.ts';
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
commandMutation('enrollmentWaitlist', { endpoint: endpoints.waitlist, returns });
commandMutation('enrollmentReorder', { endpoint: endpoints.reorder, returns });
commandMutation('enrollmentInvite', { endpoint: endpoints.invite, returns });
commandMutation('enrollmentAnnotate', { endpoint: endpoints.annotate, returns });

bulkMutation('enrollmentAcceptMany', { of: Enrollment, endpoint: bulk.accept });
bulkMutation('enrollmentWaitlistMany', { of: Enrollment, endpoint: bulk.waitlist });
bulkMutation('enrollmentRejectMany', { of: Enrollment, endpoint: bulk.reject });
bulkMutation('enrollmentMarkAttendanceMany', { of: Enrollment, endpoint: bulk.markAttendance });
