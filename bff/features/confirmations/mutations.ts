import { bulkMutation } from '#bff/platform/schema/bulk.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { confirmationEndpoints as endpoints } from '#domain/confirmations/contract.ts';
import { Enrollment } from '../enrollments/refs.ts';

const returns = { enrollment: Enrollment };

commandMutation('enrollmentHomeConfirm', { endpoint: endpoints.confirm, returns });
commandMutation('enrollmentHomeRefuse', { endpoint: endpoints.refuse, returns });
commandMutation('enrollmentHomeWaive', { endpoint: endpoints.waive, returns });

bulkMutation('enrollmentHomeConfirmMany', { of: Enrollment, endpoint: endpoints.confirmMany });
bulkMutation('enrollmentHomeRefuseMany', { of: Enrollment, endpoint: endpoints.refuseMany });
bulkMutation('enrollmentHomeWaiveMany', { of: Enrollment, endpoint: endpoints.waiveMany });
