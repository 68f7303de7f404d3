import { z } from 'zod';
import { commandEndpoint, readEndpoint } from '../platform/endpoint.ts';
import { enumOf, instant, markdownText, version } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { translatedInput, translatedMarkdown } from '../platform/translated.ts';

const name = enumOf(
  'SitePageName',
  ['PrivacyPolicy', 'Terms', 'Support', 'Guide'],
  'A page whose text Admins edit.',
).describe('Which page.');

export const sitePageSchema = z
  .object({
    name,
    version,
    body: translatedMarkdown.describe('Its text.'),
    createdAt: instant.describe('When this version was saved.'),
  })
  .meta({ id: 'SitePage', description: 'One version of an editable page.' });

export type SitePage = z.infer<typeof sitePageSchema>;

export const pageEndpoints = {
  get: readEndpoint({
    path: '/api/SitePages/Get',
    summary: 'An editable page, such as the terms of use.',
    access: 'public',
    input: z.object({
      name,
      version: z.int32().optional().describe('An earlier version, in place of the current one.'),
    }),
    output: sitePageSchema.nullable(),
  }),
  update: commandEndpoint({
    path: '/api/SitePages/Update',
    summary: 'Saves a new version of a page. Earlier versions are kept.',
    access: 'signedIn',
    input: z.object({
      name,
      expectedVersion: z.int32().describe('The version that the caller saw.'),
      body: translatedInput('SitePageBody', markdownText(LIMITS.longText).min(1)).describe(
        'Its text.',
      ),
    }),
    output: sitePageSchema,
  }),
};
