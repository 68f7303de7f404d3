import { z } from 'zod';
import { imageSchema } from '../files/contract.ts';
import { batchEndpoint, commandEndpoint, nothing } from '../platform/endpoint.ts';
import {
  clearable,
  enumOf,
  id,
  idOf,
  instant,
  line,
  markdownText,
  titleInput,
  version,
} from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { listEndpoint } from '../platform/paging.ts';
import { savingInput } from '../platform/saving.ts';
import { translatedInput, translatedMarkdown, translatedText } from '../platform/translated.ts';

const articleSchema = z
  .object({
    id,
    version,
    title: translatedText.describe('Its title.'),
    summary: translatedText.describe('What its card says.'),
    body: translatedMarkdown.describe('Its text.'),
    image: imageSchema.nullable().describe('Its cover.'),
    publishedAt: instant.nullable().describe('When it was published. Null for a draft.'),
  })
  .meta({ id: 'Article', description: 'News from the alliance.' });

export type Article = z.infer<typeof articleSchema>;

export const articleEndpoints = {
  getByIds: batchEndpoint('Articles', articleSchema),
  list: listEndpoint({
    path: '/api/Articles/List',
    summary: 'Published articles.',
    access: 'public',
    filter: z
      .object({
        withDrafts: z.boolean().optional().describe('Adds drafts, for those who may edit them.'),
      })
      .meta({ id: 'ArticleFilter', description: 'Chooses articles.' }),
    sortField: enumOf('ArticleSortField', ['PublishDate'], 'What articles are sorted by.').default(
      'PublishDate',
    ),
    node: articleSchema,
  }),
  save: commandEndpoint({
    path: '/api/Articles/Save',
    summary: 'Makes or replaces an article.',
    access: 'signedIn',
    input: savingInput('Article').extend({
      title: translatedInput('ArticleTitle', titleInput).describe('Its title.'),
      summary: translatedInput('ArticleSummary', line(LIMITS.shortText)).describe(
        'What its card says.',
      ),
      body: translatedInput('ArticleBody', markdownText(LIMITS.longText).min(1)).describe(
        'Its text.',
      ),
      imageId: clearable(idOf('File')).describe('An uploaded cover.'),
      isPublished: z.boolean().describe('Whether everyone can read it.'),
    }),
    output: articleSchema,
  }),
  delete: commandEndpoint({
    path: '/api/Articles/Delete',
    summary: 'Deletes an article.',
    access: 'signedIn',
    input: z.object({ id: idOf('Article').describe('The article.') }),
    output: nothing,
  }),
};
