import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation, itsId } from '#bff/platform/schema/mutations.ts';
import { newsletterEndpoints as endpoints } from '#domain/newsletters/contract.ts';
import { draftEndpoints } from '#domain/newsletters/drafts.ts';
import { Newsletter, NewsletterDraft } from './refs.ts';

const scopes = rolesThatMay('manageContent');

commandMutation('newsletterSend', { endpoint: endpoints.send, scopes });
commandMutation('newsletterStop', {
  endpoint: endpoints.stop,
  returns: { newsletter: Newsletter },
  scopes,
});
commandMutation('newsletterDraftSave', {
  endpoint: draftEndpoints.save,
  returns: {
    draft: {
      ref: NewsletterDraft.ref,
      description: 'The draft. Null once it is sent, and when there are user errors.',
    },
  },
  scopes,
});
commandMutation('newsletterDraftDelete', {
  endpoint: draftEndpoints.delete,
  deletes: itsId,
  scopes,
});
