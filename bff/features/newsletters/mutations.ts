import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { newsletterEndpoints as endpoints } from '#domain/newsletters/contract.ts';

const scopes = rolesThatMay('manageContent');

commandMutation('newsletterSend', { endpoint: endpoints.send, scopes });
