import { z } from 'zod';
import { batchEndpoint, commandEndpoint, nothing } from '../platform/endpoint.ts';
import { enumOf, id, idOf, instant, instantInput, line, markdownText } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';
import { savingInput } from '../platform/saving.ts';
import { translatedInput, translatedMarkdown, translatedText } from '../platform/translated.ts';
import { audienceInput, audienceSchema } from './audience.ts';

const draftSchema = z
  .object({
    id,
    version: z.int().describe('Rises with every save.'),
    subject: translatedText.describe('Its subject so far.'),
    body: translatedMarkdown.describe('Its text so far.'),
    audience: audienceSchema.describe('Whom it is for.'),
    savedAt: instant.describe('When it was last saved.'),
  })
  .meta({ id: 'NewsletterDraft', description: 'A newsletter that has not been sent.' });

export type NewsletterDraft = z.infer<typeof draftSchema>;

export const draftEndpoints = {
  getByIds: batchEndpoint('NewsletterDrafts', draftSchema),
  list: listEndpoint({
    path: '/api/NewsletterDrafts/List',
    summary: 'The newsletters that have not been sent. All who may send one share them.',
    access: 'signedIn',
    filter: z
      .object({
        savedSince: instantInput.optional().describe('Only those saved at or after this moment.'),
      })
      .meta({ id: 'NewsletterDraftFilter', description: 'Narrows a list of newsletter drafts.' }),
    sortField: enumOf(
      'NewsletterDraftSortField',
      ['SaveDate'],
      'What newsletter drafts are sorted by.',
    ).default('SaveDate'),
    node: draftSchema,
  }),
  save: commandEndpoint({
    path: '/api/NewsletterDrafts/Save',
    summary:
      'Makes or replaces a draft, and may send it. One that is sent to its audience is a draft no more, and the answer is null.',
    access: 'signedIn',
    input: savingInput('NewsletterDraft').extend({
      subject: translatedInput('NewsletterDraftSubject', line(LIMITS.title.max)).describe(
        'Its subject, which may be empty until it is sent.',
      ),
      body: translatedInput('NewsletterDraftBody', markdownText(LIMITS.longText)).describe(
        'Its text, which may be empty until it is sent.',
      ),
      ...audienceInput.shape,
      sendTo: enumOf(
        'NewsletterTarget',
        ['Writer', 'Audience'],
        'The caller alone, as a test in both languages, or the newsletter’s audience.',
      )
        .optional()
        .describe('Whom to send it to now, if anyone.'),
    }),
    output: draftSchema.nullable(),
  }),
  delete: commandEndpoint({
    path: '/api/NewsletterDrafts/Delete',
    summary: 'Deletes a draft.',
    access: 'signedIn',
    input: z.object({ id: idOf('NewsletterDraft').describe('The draft.') }),
    output: nothing,
  }),
};
