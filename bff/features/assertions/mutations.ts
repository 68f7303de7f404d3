import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { assertionEndpoints as endpoints } from '#domain/assertions/contract.ts';
import { Assertion } from './refs.ts';

commandMutation('assertionIssue', { endpoint: endpoints.issue, returns: { assertion: Assertion } });
