import { UI_LANGUAGES, type UiLanguage } from '#domain/platform/languages.ts';
import { choiceReader } from '#domain/spreadsheets/cells.ts';
import labels from '../../__generated__/labels.json' with { type: 'json' };

type Labels = typeof labels.en;

/** What the web client calls a value, which is also what people type into a table. */
export function labelOf<Group extends keyof Labels>(
  language: UiLanguage,
  group: Group,
  value: keyof Labels[Group] & string,
): string {
  return (labels[language][group] as Record<string, string>)[value] ?? value;
}

export function labelsOf<Group extends keyof Labels>(
  group: Group,
  value: keyof Labels[Group] & string,
): string[] {
  return UI_LANGUAGES.map((language) => labelOf(language, group, value));
}

/** Reads a value by its own name, by its label in either language, or by any more names given. */
export function labelReader<Group extends keyof Labels, Value extends keyof Labels[Group] & string>(
  group: Group,
  values: readonly Value[],
  moreNames: (value: Value) => string[] = () => [],
): ReturnType<typeof choiceReader<Value>> {
  return choiceReader(
    values.map(
      (value) => [value, [value, ...labelsOf(group, value), ...moreNames(value)]] as const,
    ),
  );
}
