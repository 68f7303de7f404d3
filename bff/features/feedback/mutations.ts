import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { feedbackEndpoints } from '#domain/feedback/contract.ts';

commandMutation('feedbackGive', { endpoint: feedbackEndpoints.give });
