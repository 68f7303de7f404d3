import { z } from 'zod';
import { markdown } from './fields.ts';
import { inEachLanguage, type UiLanguage } from './languages.ts';

const ENGLISH_NAMES = new Intl.DisplayNames('en', { type: 'language' });

function inBoth(value: z.ZodString): z.ZodObject<Record<UiLanguage, z.ZodString>> {
  return z.object(
    inEachLanguage((language) => value.describe(`In ${ENGLISH_NAMES.of(language)}.`)),
  );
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
