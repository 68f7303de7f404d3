import { z } from 'zod';
import { type EntityKind, kindOfId } from './ids.ts';
import { LIMITS } from './limits.ts';
import { passedMarkdownLimit } from './markdown-limits.ts';
import { isTimeZone } from './time.ts';
import { failsWith } from './validation.ts';

// Compiling validators needs eval, which the browser's content security policy forbids.
z.config({ jitless: 'document' in globalThis });

// PostgreSQL stores neither NUL nor half of a surrogate pair, and a line must not split a header.
const STORABLE_TEXT = /^(?:[^\p{Cc}\p{Cs}]|[\t\n\r])*$/u;
const STORABLE_LINE = /^[^\p{Cc}\p{Cs}]*$/u;

// They come unseen with pasted text, so the message has to name them.
const HAS_CONTROLS = failsWith('INVALID_VALUE', { cause: 'controlCharacter' });

export function line(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(max)
    .refine((value) => STORABLE_LINE.test(value), HAS_CONTROLS);
}

export function text(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(max)
    .refine((value) => STORABLE_TEXT.test(value), HAS_CONTROLS);
}

export function markdownText(max: number): z.ZodString {
  const { depth, tableCells } = LIMITS.markdown;
  return text(max)
    .refine(
      (value) => passedMarkdownLimit(value) !== 'depth',
      failsWith('NESTED_TOO_DEEPLY', { value: depth }),
    )
    .refine(
      (value) => passedMarkdownLimit(value) !== 'tableCells',
      failsWith('TOO_MANY_TABLE_CELLS', { value: tableCells }),
    )
    .meta({ format: 'markdown' });
}

export function idOf(kind: EntityKind): z.ZodString {
  return z
    .string()
    .refine((value) => kindOfId(value) === kind)
    .meta({ format: 'id' });
}

/** An input that may be omitted (unchanged), or null or empty (cleared). */
export function clearable<Value>(
  schema: z.ZodType<Value, Value>,
): z.ZodOptional<z.ZodType<Value | null, Value | null>> {
  return schema
    .nullable()
    .transform((value) => (value === '' ? null : value))
    .optional();
}

/** A list input without repeats, which may be omitted (unchanged) or null (emptied). */
export function setOf<Value>(
  item: z.ZodType<Value, Value>,
  max: number = LIMITS.batchSize,
): z.ZodOptional<z.ZodType<Value[], readonly Value[] | null>> {
  return z
    .array(item)
    .max(max)
    .readonly()
    .nullable()
    .transform((items) => [...new Set(items)])
    .optional();
}

/** An enumeration under the name that it has in OpenAPI and GraphQL. */
export function enumOf<const Values extends readonly string[]>(
  name: string,
  values: Values,
  description: string,
): z.ZodEnum<{ [Value in Values[number]]: Value }> {
  return z.enum(values).meta({ id: name, description });
}

export const titleInput = line(LIMITS.title.max).min(LIMITS.title.min);
export const keywordsInput = setOf(line(LIMITS.keywords.length).min(1), LIMITS.keywords.count);
export const searchPatternInput = line(LIMITS.searchPattern).optional();
export const searchWordsInput = (where: string): typeof searchPatternInput =>
  searchPatternInput.describe(
    `Words that must all occur in the ${where}, in any order, ignoring case, accents and punctuation. A quoted phrase must occur as a phrase. The first ${LIMITS.searchWords} words count.`,
  );
export const dateInput = z.iso.date().refine((date) => date >= '1900' && date < '3000');
export const instantInput = z.iso
  .datetime({ offset: true })
  .refine(
    (moment) => moment >= '1900' && moment < '3000' && !/[+-](?:1[6-9]|2\d):\d\d$/.test(moment),
  );
/** A time of day as `09:30`. */
export const timeInput = z.string().refine((time) => /^(?:(?:[01]\d|2[0-3]):[0-5]\d)?$/.test(time));
export const timeZoneInput = line(LIMITS.shortText).refine(isTimeZone);
export const webAddress = line(LIMITS.link).refine(
  (value) => value === '' || (/^https?:\/\//i.test(value) && URL.canParse(value)),
);
export const acceptedTermsInput = z
  .boolean()
  .refine((accepted) => accepted, failsWith('TERMS_NOT_ACCEPTED'))
  .describe('Must be true. The version of the terms is recorded.');

/** What names an item in an edit or a decision. */
export interface Versioned {
  id: string;
  expectedVersion: number;
}

export function versionedInput(
  kind: EntityKind,
): z.ZodObject<{ id: z.ZodString; expectedVersion: z.ZodInt32 }> {
  return z.object({
    id: idOf(kind).describe(`The ${kind.toLowerCase()} to change.`),
    expectedVersion: z
      .int32()
      .describe('The version that the caller saw. Any other gives VERSION_CONFLICT.'),
  });
}

// Outputs state no limits: data stored under yesterday's limits must still be readable.
export const id = z.string().meta({ format: 'id' });
export const date = z.string().meta({ format: 'date' });
export const instant = z.string().meta({ format: 'date-time' });
export const url = z.string().meta({ format: 'uri' });
export const markdown = z.string().meta({ format: 'markdown' });
export const version = z.int().describe('Rises with each change; pass it as `expectedVersion`.');

/** A list of objects that `by` tells apart, which may be omitted (unchanged) or null (emptied). */
export function distinctList<Item extends Record<Key, string>, Given, Key extends string>(
  item: z.ZodType<Item, Given>,
  { by, max }: { by: Key; max: number },
): z.ZodOptional<z.ZodType<Item[], readonly Given[] | null>> {
  return z
    .array(item)
    .max(max)
    .superRefine((items, context) => {
      const seen = new Set<string>();
      for (const [index, { [by]: name }] of items.entries()) {
        if (seen.has(name))
          context.addIssue({
            code: 'custom',
            path: [index, by],
            input: name,
            ...failsWith('LISTED_TWICE'),
          });
        seen.add(name);
      }
    })
    .readonly()
    .nullable()
    .transform((items) => [...(items ?? [])])
    .optional();
}
