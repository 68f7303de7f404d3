import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { commandMutation, itsId } from '#bff/platform/schema/mutations.ts';
import { faqEndpoints as endpoints } from '#domain/faq/contract.ts';
import { FaqQuestion, FaqTopic } from './refs.ts';

const scopes = rolesThatMay('manageContent');

commandMutation('faqTopicSave', {
  endpoint: endpoints.saveTopic,
  returns: { topic: FaqTopic },
  scopes,
});
commandMutation('faqTopicDelete', { endpoint: endpoints.deleteTopic, deletes: itsId, scopes });
commandMutation('faqQuestionSave', {
  endpoint: endpoints.saveQuestion,
  returns: { question: FaqQuestion },
  scopes,
});
commandMutation('faqQuestionDelete', {
  endpoint: endpoints.deleteQuestion,
  deletes: itsId,
  scopes,
});
