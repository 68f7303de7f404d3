import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { FIELD_VOCABULARIES } from '#domain/activities/vocabulary.ts';
import { TABLE_LIMITS } from '#domain/spreadsheets/vocabulary.ts';
import type { RowUpdates_report$key } from '#web/__generated__/RowUpdates_report.graphql.ts';
import { formatDate } from '#web/platform/i18n/dates.ts';
import { useNames } from '#web/ui/pickers/useNames.ts';
import { Lines } from './Lines.tsx';

const fragment = graphql`
  fragment RowUpdates_report on ImportReport {
    updates {
      row
      summary
      staysInCommunityId
      changes {
        field
        heading
        before
        after
      }
    }
  }
`;

const FLAGS = new Set(['participated', 'notifyCentralCommunication']);

/** What an import changes or clears in the things that exist already. */
export function RowUpdates({ report }: { report: RowUpdates_report$key }): ReactNode {
  const { t } = useTranslation(['spreadsheets', 'vocabulary']);
  const { updates } = useFragment(fragment, report);
  const elsewhere = [...new Set(updates.flatMap((each) => each.staysInCommunityId ?? []))];
  const nameOf = useNames(elsewhere);

  function inWords(field: string, text: string): string {
    const group = FIELD_VOCABULARIES[field];
    if (group) return t(`vocabulary:${group}.${text}` as 'vocabulary:sdg.NoPoverty');
    if (field === 'isPassed') return t(text === 'true' ? 'updates.passed' : 'updates.failed');
    if (FLAGS.has(field)) return t(text === 'true' ? 'updates.yes' : 'updates.no');
    return field.endsWith('Date') ? formatDate(text) : text;
  }
  const lines = updates.flatMap(({ row, summary, changes }) =>
    changes.map(({ field, heading, before, after }) => [
      `${row} · ${summary}`,
      heading,
      before.map((text) => inWords(field, text)).join(', ') || '–',
      after.map((text) => inWords(field, text)).join(', ') || t('updates.cleared'),
    ]),
  );
  const rowsIn = (id: string): string =>
    updates
      .flatMap(({ row, staysInCommunityId }) => (staysInCommunityId === id ? row : []))
      .join(', ');

  return (
    <>
      {elsewhere.map((id) => (
        <Alert key={id} severity="warning">
          {t('updates.stays', { rows: rowsIn(id), community: nameOf(id) })}
        </Alert>
      ))}
      {lines.length > 0 && (
        <>
          <Typography variant="h3">{t('updates.title')}</Typography>
          <Lines
            headings={[
              t('report.row'),
              t('report.column'),
              t('updates.before'),
              t('updates.after'),
            ]}
            lines={lines}
          />
        </>
      )}
      {updates.length === TABLE_LIMITS.previewedUpdates && (
        <Typography variant="body2" color="textSecondary">
          {t('report.more')}
        </Typography>
      )}
    </>
  );
}
