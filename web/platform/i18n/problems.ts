import i18next from 'i18next';
import type { Problem } from '#domain/platform/errors.ts';

/** `label` is what the field at fault is called on screen. */
export function translateProblem(
  { code, params }: Pick<Problem, 'code' | 'params'>,
  label?: string,
): string {
  return i18next.t(code, {
    ns: 'errors',
    // A code may have a text of its own for each cause.
    context: params?.cause?.toString(),
    replace: { ...params, field: label ?? i18next.t('form.someField') },
  });
}
