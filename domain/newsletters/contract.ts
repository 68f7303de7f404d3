import { z } from 'zod';
import { batchEndpoint, commandEndpoint, nothing, readEndpoint } from '../platform/endpoint.ts';
import { enumOf, id, idOf, instant, markdownText, titleInput } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';
import { translatedInput, translatedMarkdown, translatedText } from '../platform/translated.ts';
import { audienceInput, audienceSchema } from './audience.ts';

const newsletterSchema = z
  .object({
    id,
    subject: translatedText.describe('Its subject.'),
    body: translatedMarkdown.describe('Its text.'),
    audience: audienceSchema
      .nullable()
      .describe('Whom it was for. Release 0.1.0 did not keep this.'),
    createdAt: instant.describe('When sending began.'),
    stoppedAt: instant.nullable().describe('When sending was stopped, if it was.'),
    recipientCount: z.int().describe('How many people were in its audience then.'),
    sentCount: z.int().describe('How many mails the mail server has taken.'),
    skippedCount: z
      .int()
      .describe(
        'How many people opted out, or were suspended, before their turn, or were still waiting when it was stopped.',
      ),
    failedCount: z.int().describe('How many addresses the mail server refused for good.'),
  })
  .meta({ id: 'Newsletter', description: 'A mail to many users.' });

export type Newsletter = z.infer<typeof newsletterSchema>;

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
    input: audienceInput,
    output: audienceSizeSchema,
  }),
  send: commandEndpoint({
    path: '/api/Newsletters/Send',
    summary: 'Starts sending a newsletter, to each recipient in their language.',
    access: 'signedIn',
    input: audienceInput.extend({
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
  stop: commandEndpoint({
    path: '/api/Newsletters/Stop',
    summary:
      'Sends no more of a newsletter. A mail that is being handed over just then still goes.',
    access: 'signedIn',
    input: z.object({ id: idOf('Newsletter').describe('The newsletter.') }),
    output: newsletterSchema,
  }),
};
