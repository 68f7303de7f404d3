import { defineEntity } from '#bff/platform/schema/entity.ts';
import { newsletterEndpoints } from '#domain/newsletters/contract.ts';
import { draftEndpoints } from '#domain/newsletters/drafts.ts';

export const Newsletter = defineEntity('Newsletter', newsletterEndpoints.getByIds);
export const NewsletterDraft = defineEntity('NewsletterDraft', draftEndpoints.getByIds);
