import { listQuery } from '#bff/platform/schema/connections.ts';
import { defineEntity } from '#bff/platform/schema/entity.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { contactEndpoints as endpoints } from '#domain/contact/contract.ts';

const ContactMessage = defineEntity('ContactMessage', endpoints.getByIds);
const scopes = { siteAction: 'manageContent' } as const;

listQuery('contactMessages', { of: ContactMessage, endpoint: endpoints.list, scopes });
commandMutation('contactMessageSend', { endpoint: endpoints.send });
commandMutation('contactMessageMark', {
  endpoint: endpoints.mark,
  returns: { contactMessage: ContactMessage },
  scopes,
});
commandMutation('contactMessageDelete', { endpoint: endpoints.delete, scopes });
