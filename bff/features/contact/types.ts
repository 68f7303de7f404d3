import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { listQuery } from '#bff/platform/schema/connections.ts';
import { contactEndpoints as endpoints } from '#domain/contact/contract.ts';
import { ContactMessage } from './refs.ts';

const scopes = rolesThatMay('manageContent');

listQuery('contactMessages', { of: ContactMessage, endpoint: endpoints.list, scopes });
