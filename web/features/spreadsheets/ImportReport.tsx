import {
  Alert,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  Typography,
} from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ErrorCode } from '#domain/platform/errors.ts';
import type { ImportReport_report$key } from '#web/__generated__/ImportReport_report.graphql.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';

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
    }
  }
`;

function Lines({
  headings,
  lines,
}: {
  headings: string[];
  lines: (string | number | null | undefined)[][];
}): ReactNode {
  return (
    <TableContainer tabIndex={0} sx={{ maxHeight: 280 }}>
      <Table size="small" stickyHeader sx={{ overflowWrap: 'break-word' }}>
        <TableHead>
          <TableRow>
            {headings.map((heading) => (
              <TableCell key={heading}>{heading}</TableCell>
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {lines.map((cells) => (
            <TableRow key={cells.join()}>
              {headings.map((heading, index) => (
                <TableCell key={heading}>{cells[index]}</TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}

/** What an import would do, or what stands in its way, by row and column. */
export function ImportReport({ report }: { report: ImportReport_report$key }): ReactNode {
  const { t, i18n } = useTranslation('spreadsheets');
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
  } = useFragment(fragment, report);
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
          lines={problems.map(({ row, field, code, params }) => [
            row,
            field,
            translateProblem({ code: code as ErrorCode, params }, field ?? undefined),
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
    </>
  );
}
