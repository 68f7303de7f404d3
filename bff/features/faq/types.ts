import { valueQuery } from '#bff/platform/schema/values.ts';
import { faqEndpoints as endpoints, faqTopicSchema } from '#domain/faq/contract.ts';

valueQuery('faq', { of: faqTopicSchema, endpoint: endpoints.get, isList: true });
