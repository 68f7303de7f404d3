import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation, itsId } from '#bff/platform/schema/mutations.ts';
import { contactEndpoints as endpoints } from '#domain/contact/contract.ts';
import { ContactMessage } from './refs.ts';

const scopes = rolesThatMay('manageContent');

commandMutation('contactMessageSend', { endpoint: endpoints.send });
commandMutation('contactMessageMark', {
  endpoint: endpoints.mark,
  returns: { contactMessage: ContactMessage },
  scopes,
});
commandMutation('contactMessageDelete', { endpoint: endpoints.delete, deletes: itsId, scopes });
