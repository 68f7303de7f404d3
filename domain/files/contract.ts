import { z } from 'zod';
import { id, line, url } from '../platform/fields.ts';
import { LIMITS } from '../platform/limits.ts';
import { FILE_PURPOSES } from './vocabulary.ts';

export const uploadInput = z.object({
  purpose: z.enum(FILE_PURPOSES).describe('What the file is for, which decides what it may be.'),
  name: line(LIMITS.fileName).min(1).describe('The name under which it is downloaded.'),
});

export const downloadInput = z.object({
  expires: z.string().optional().describe('From the signed address of a private file.'),
  signature: z.string().optional().describe('From the signed address of a private file.'),
});

export const imageSchema = z
  .object({
    fileId: id.describe('The upload behind it.'),
    url: url.describe(
      'Its address, which is permanent for a public picture and expires within an hour for a private one.',
    ),
  })
  .meta({ id: 'Image', description: 'An uploaded picture.' });

export type Image = z.infer<typeof imageSchema>;

export const attachmentSchema = z
  .object({
    fileId: id.describe('The upload behind it.'),
    name: z.string().describe('The name that its sender gave it.'),
    size: z.int().describe('Its size in bytes.'),
    url: url.describe(
      'Where to download it. The address of a private file expires within an hour.',
    ),
  })
  .meta({ id: 'Attachment', description: 'An uploaded file.' });

export type Attachment = z.infer<typeof attachmentSchema>;
