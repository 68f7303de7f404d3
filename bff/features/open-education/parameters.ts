import { z } from 'zod';
import { line } from '#domain/platform/fields.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { Problem } from './problems.ts';

/** The standard's enumerations may be extended. A value that nothing of ours has just finds nothing. */
export const choice = (...values: string[]): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .refine(
      (value) => values.includes(value) || value.startsWith('x-'),
      `Use one of: ${values.join(', ')}`,
    )
    .optional();

export const expand = (...names: [string, ...string[]]): z.ZodType<string[], string | undefined> =>
  z
    .string()
    .optional()
    .transform((list) => (list ? list.split(',') : []))
    .pipe(z.array(z.enum(names)));

/** The standard calls it a date-time, and describes it as a date. */
export const moment = z
  .union(
    [z.iso.date(), z.iso.datetime({ offset: true })],
    'Use a date or a date and time, as in RFC 3339',
  )
  .transform((given) => new Date(given).toISOString())
  .optional();

export const listing = {
  pageSize: z.enum(['10', '20', '50', '100', '250']).default('10').transform(Number),
  pageNumber: z.coerce.number().int().min(1).max(LIMITS.openEducationPages).default(1),
  q: line(LIMITS.searchPattern).optional(),
};

export const primaryCode = line(LIMITS.email).optional();

export const teaching = {
  teachingLanguage: z
    .string()
    .regex(/^[a-z]{2,3}(-[a-z\d]{1,8}){0,8}$/i, 'Use a language tag, such as en or en-GB')
    .transform((tag) => tag.toLowerCase().replace(/-.*/, ''))
    .optional(),
  // oxfmt-ignore
  modeOfDelivery: choice(
    'blended', 'coil', 'hybrid', 'joint_delivery', 'online', 'presential', 'project_based',
    'research_lab_based', 'work_based',
  ),
};

// oxfmt-ignore
export const level = choice(
  'pre_vocational', 'secondary_vocational_education',
  ...[1, 2, 3, 4].map((year) => `secondary_vocational_education_${year}`),
  'associate_degree', 'bachelor', 'master', 'doctoral', 'post_doctoral', 'undefined', 'undivided',
  'nt2_1', 'nt2_2',
);

/** A server may disregard these, and we have neither consumers' profiles nor timelines. */
const HINTS = new Set(['fields', 'consumer', 'returnTimelineOverrides']);

/** A filter that we lack is refused, because ignoring it would give a wrong list. */
export function readParameters<Shape extends z.ZodRawShape>(
  shape: Shape,
  search: URLSearchParams,
): z.output<z.ZodObject<Shape>> {
  const names = [...new Set(search.keys())].filter((name) => !HINTS.has(name));
  const unknown = names.find((name) => !Object.hasOwn(shape, name));
  if (unknown !== undefined)
    throw new Problem(400, `The parameter '${unknown.slice(0, 60)}' is not supported here.`);
  const given = Object.fromEntries(names.map((name) => [name, search.getAll(name).join(',')]));
  const result = z.object(shape).safeParse(given);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Problem(
    400,
    `The parameter '${String(issue?.path[0])}' is not valid. ${issue?.message}.`,
  );
}
