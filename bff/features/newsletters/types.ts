import { listQuery } from '#bff/platform/schema/connections.ts';
import { defineEntity } from '#bff/platform/schema/entity.ts';
import { commandMutation } from '#bff/platform/schema/mutations.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import {
  audienceSizeSchema,
  newsletterEndpoints as endpoints,
} from '#domain/newsletters/contract.ts';

const Newsletter = defineEntity('Newsletter', endpoints.getByIds);
const scopes = { siteAction: 'manageContent' } as const;

listQuery('newsletters', { of: Newsletter, endpoint: endpoints.list, scopes });
valueQuery('newsletterAudience', { of: audienceSizeSchema, endpoint: endpoints.countAudience });
commandMutation('newsletterSend', { endpoint: endpoints.send, scopes });
