import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { listQuery } from '#bff/platform/schema/connections.ts';
import { defineEntity } from '#bff/platform/schema/entity.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import {
  audienceSizeSchema,
  newsletterEndpoints as endpoints,
} from '#domain/newsletters/contract.ts';

const Newsletter = defineEntity('Newsletter', endpoints.getByIds);
const scopes = rolesThatMay('manageContent');

listQuery('newsletters', { of: Newsletter, endpoint: endpoints.list, scopes });
valueQuery('newsletterAudience', { of: audienceSizeSchema, endpoint: endpoints.countAudience });
