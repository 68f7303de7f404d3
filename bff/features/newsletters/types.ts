import { rolesThatMay } from '#bff/platform/schema/access.ts';
import { listQuery } from '#bff/platform/schema/connections.ts';
import { valueQuery } from '#bff/platform/schema/values.ts';
import {
  audienceSizeSchema,
  newsletterEndpoints as endpoints,
} from '#domain/newsletters/contract.ts';
import { draftEndpoints } from '#domain/newsletters/drafts.ts';
import { Newsletter, NewsletterDraft } from './refs.ts';

const scopes = rolesThatMay('manageContent');

listQuery('newsletters', { of: Newsletter, endpoint: endpoints.list, scopes });
listQuery('newsletterDrafts', { of: NewsletterDraft, endpoint: draftEndpoints.list, scopes });
valueQuery('newsletterAudience', { of: audienceSizeSchema, endpoint: endpoints.countAudience });
