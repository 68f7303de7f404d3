import { Alert, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ErrorCode } from '#domain/platform/errors.ts';
import type { ImportReport_report$key } from '#web/__generated__/ImportReport_report.graphql.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { Lines } from './Lines.tsx';
import { RowUpdates } from './RowUpdates.tsx';

const fragment = graphql`
  fragment ImportReport_report on ImportReport {
    created
    updated
    unchanged
    ignoredColumns
    totalsRows
    doubtfulDate {
      written
      read
    }
    codePage
    problemCount
    rows {
      row
      summary
      outcome
    }
    problems {
      row
      field
      code
      params
      summary
      enrollmentState
    }
    ...RowUpdates_report
  }
`;

/** What an import would do, or what stands in its way, by row and column. */
export function ImportReport({ report }: { report: ImportReport_report$key }): ReactNode {
  // Only an attendance list names states, and its page has their texts already.
  const { t, i18n } = useTranslation(['spreadsheets', 'enrollments'], { useSuspense: false });
  const data = useFragment(fragment, report);
  const {
    created,
    updated,
    unchanged,
    ignoredColumns,
    totalsRows,
    doubtfulDate,
    codePage,
    problemCount,
    rows,
    problems,
  } = data;
  return (
    <>
      {problemCount > 0 ? (
        <Alert severity="error">{t('report.problems', { count: problemCount })}</Alert>
      ) : (
        <Alert severity="success">{t('report.ready', { created, updated, unchanged })}</Alert>
      )}
      {ignoredColumns.length > 0 && (
        <Alert severity="warning">
          {t('report.ignored', { columns: ignoredColumns.join(', ') })}
        </Alert>
      )}
      {totalsRows.length > 0 && (
        <Alert severity="info">{t('report.totals', { rows: totalsRows.join(', ') })}</Alert>
      )}
      {doubtfulDate && (
        <Alert severity="warning">
          {t('report.dayFirst', {
            written: doubtfulDate.written,
            read: new Date(doubtfulDate.read).toLocaleDateString(i18n.language, {
              dateStyle: 'long',
              timeZone: 'UTC',
            }),
          })}
        </Alert>
      )}
      {codePage && (
        <Alert severity="info">
          {t('report.readAs', { codePage: t(`codePages.${codePage}`) })}
        </Alert>
      )}
      {problemCount > 0 ? (
        <Lines
          headings={[t('report.row'), t('report.column'), t('report.problem')]}
          lines={problems.map(({ row, field, code, params, summary, enrollmentState: state }) => [
            row,
            field,
            [
              summary && `${summary}${state ? ` (${t(`enrollments:state.${state}`)})` : ''}:`,
              translateProblem({ code: code as ErrorCode, params }, field ?? undefined),
            ]
              .filter(Boolean)
              .join(' '),
          ])}
        />
      ) : (
        <Lines
          headings={[t('report.row'), t('report.item'), t('report.outcome')]}
          lines={rows.map(({ row, summary, outcome }) => [row, summary, t(`outcomes.${outcome}`)])}
        />
      )}
      {(problemCount > 0
        ? problemCount > problems.length
        : created + updated + unchanged > rows.length) && (
        <Typography variant="body2" color="textSecondary">
          {t('report.more')}
        </Typography>
      )}
      {problemCount === 0 && <RowUpdates report={data} />}
    </>
  );
}
