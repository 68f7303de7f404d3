import { defineEntity } from '#bff/platform/schema/entity.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import { faqEndpoints as endpoints, faqTopicSchema } from '#domain/faq/contract.ts';

const question = defineEntity('FaqQuestion', endpoints.getQuestions);
const topic = defineEntity('FaqTopic', endpoints.getTopics);
const scopes = { siteAction: 'manageContent' } as const;

valueQuery('faq', { of: faqTopicSchema, endpoint: endpoints.get, isList: true });
commandMutation('faqTopicSave', { endpoint: endpoints.saveTopic, returns: { topic }, scopes });
commandMutation('faqTopicDelete', { endpoint: endpoints.deleteTopic, scopes });
commandMutation('faqQuestionSave', {
  endpoint: endpoints.saveQuestion,
  returns: { question },
  scopes,
});
commandMutation('faqQuestionDelete', { endpoint: endpoints.deleteQuestion, scopes });
