import type { Context } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import { labelOf } from '#api/platform/spreadsheets/labels.ts';
import { FIELD_VOCABULARIES } from '#domain/activities/vocabulary.ts';
import { asTexts, type FieldChange, type FieldValue } from '#domain/amendments/changes.ts';
import { inEachLanguage, type UiLanguage } from '#domain/platform/languages.ts';
import { writtenDate } from '#domain/platform/time.ts';
import { findApprovedChanges } from '../amendments/queries.ts';
import type { StoredNotification } from './tables.ts';

const FIELD_LABELS = { ActivityAmended: 'activityField', BadgeAmended: 'badgeField' } as const;

/** Of any other field only the name is told: it is long, a picture, or not for every recipient. */
// oxfmt-ignore
const SPELT_OUT = new Set([
  'title', 'name', 'location', 'timeZone', 'startTime', 'endTime', 'offerStartDate', 'offerEndDate',
  'periodStartDate', 'periodEndDate', 'expiryDate', 'maximumEnrollments', 'offerHours',
  'ectsCredits', 'eqfLevel', 'keywords', 'tags', ...Object.keys(FIELD_VOCABULARIES),
]);

// Stored field names and values are strings, whatever their types were.
const label = labelOf as (language: UiLanguage, group: string, value: string) => string;

function inWords(field: string, value: FieldValue, language: UiLanguage): string {
  const group = FIELD_VOCABULARIES[field];
  const words = asTexts(value).map((text) => {
    if (field.endsWith('Date')) return writtenDate(text);
    return group ? label(language, group, text) : text;
  });
  return words.join(', ') || translator('notifications', language)('amended.nothing');
}

function lineOf(
  group: string,
  { field, before, after }: FieldChange,
  language: UiLanguage,
): string {
  const t = translator('notifications', language);
  const name = label(language, group, field);
  if (!SPELT_OUT.has(field)) return t('amended.named', { name });
  const [was, now] = [inWords(field, before, language), inWords(field, after, language)];
  return t('amended.speltOut', { name, was, now });
}

/** For each notification of an amendment, by its id, a line for each field that changed. */
export async function describeAmendments(
  ctx: Context,
  notifications: readonly StoredNotification[],
): Promise<Map<string, Record<UiLanguage, string>>> {
  const notices = notifications.flatMap(({ type, ...notice }) =>
    type === 'ActivityAmended' || type === 'BadgeAmended'
      ? { ...notice, group: FIELD_LABELS[type] }
      : [],
  );
  const changesOf = await findApprovedChanges(ctx, notices);
  const described = new Map<string, Record<UiLanguage, string>>();
  for (const { id, group } of notices) {
    const changes = changesOf.get(id);
    if (changes)
      described.set(
        id,
        inEachLanguage((language) =>
          changes.map((each) => lineOf(group, each, language)).join('\n'),
        ),
      );
  }
  return described;
}
