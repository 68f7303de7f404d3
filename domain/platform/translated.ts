import { z } from 'zod';
import { markdown } from './fields.ts';

function inBoth(value: z.ZodString): z.ZodObject<{ en: z.ZodString; ro: z.ZodString }> {
  return z.object({ en: value.describe('In English.'), ro: value.describe('In Romanian.') });
}

export const translatedText = inBoth(z.string()).meta({
  id: 'TranslatedText',
  description: 'Plain text in both languages.',
});
export const translatedMarkdown = inBoth(markdown).meta({
  id: 'TranslatedMarkdown',
  description: 'Rich text in both languages.',
});

export type Translated = z.infer<typeof translatedText>;

/** `name` is its name in OpenAPI, and with `Input` added, in GraphQL. */
export function translatedInput(name: string, value: z.ZodString): ReturnType<typeof inBoth> {
  return inBoth(value).meta({ id: name, description: 'A text in both languages.' });
}
