import { z } from 'zod';
import { SITE_ROLES } from '../access/roles.ts';
import { batchEndpoint, commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, idOf, instant, markdownText, titleInput } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';
import { translatedInput, translatedMarkdown, translatedText } from '../platform/translated.ts';

const newsletterSchema = z
  .object({
    id,
    subject: translatedText.describe('Its subject.'),
    body: translatedMarkdown.describe('Its text.'),
    createdAt: instant.describe('When sending began.'),
    recipientCount: z.int().describe('How many people were in its audience then.'),
    sentCount: z.int().describe('How many mails the mail server has taken.'),
    skippedCount: z
      .int()
      .describe('How many people opted out, or were suspended, before their turn.'),
    failedCount: z.int().describe('How many addresses the mail server refused for good.'),
  })
  .meta({ id: 'Newsletter', description: 'A mail to many users.' });

export type Newsletter = z.infer<typeof newsletterSchema>;

const audience = z.object({
  institutionIds: z
    .array(idOf('Institution'))
    .max(LIMITS.batchSize)
    .optional()
    .describe('Only people of any of these institutions.'),
  roles: z
    .array(enumOf('AudienceRole', SITE_ROLES, 'A site role that recipients hold.'))
    .max(LIMITS.batchSize)
    .optional()
    .describe('Only holders of any of these roles.'),
  communityIds: z
    .array(idOf('Community'))
    .max(LIMITS.batchSize)
    .optional()
    .describe('Only members of any of these communities.'),
});

export type Audience = z.infer<typeof audience>;

export const audienceSizeSchema = z
  .object({ count: z.int().describe('How many would be mailed.') })
  .meta({ id: 'AudienceSize', description: 'The reach of a newsletter.' });

export const newsletterEndpoints = {
  getByIds: batchEndpoint('Newsletters', newsletterSchema),
  list: listEndpoint({
    path: '/api/Newsletters/List',
    summary: 'The newsletters sent so far, with their progress.',
    access: 'signedIn',
    filter: z
      .object({ isSending: z.boolean().optional().describe('Whether some mails are still to go.') })
      .meta({ id: 'NewsletterFilter', description: 'Narrows a list of newsletters.' }),
    sortField: enumOf(
      'NewsletterSortField',
      ['CreationDate'],
      'What newsletters are sorted by.',
    ).default('CreationDate'),
    node: newsletterSchema,
  }),
  countAudience: readEndpoint({
    path: '/api/Newsletters/CountAudience',
    summary: 'How many people meet every condition given and take the newsletter.',
    access: 'signedIn',
    input: audience,
    output: audienceSizeSchema,
  }),
  send: commandEndpoint({
    path: '/api/Newsletters/Send',
    summary: 'Starts sending a newsletter, to each recipient in their language.',
    access: 'signedIn',
    input: audience.extend({
      subject: translatedInput('NewsletterSubject', titleInput).describe('Its subject.'),
      body: translatedInput('NewsletterBody', markdownText(LIMITS.longText).min(1)).describe(
        'Its text.',
      ),
      isTest: z
        .boolean()
        .optional()
        .describe('Mails both languages to the caller alone, and records nothing.'),
    }),
    output: nothing,
  }),
};
