import { defineEntity } from '#bff/platform/schema/entity.ts';
import { faqEndpoints as endpoints } from '#domain/faq/contract.ts';

export const FaqQuestion = defineEntity('FaqQuestion', endpoints.getQuestions);
export const FaqTopic = defineEntity('FaqTopic', endpoints.getTopics);
