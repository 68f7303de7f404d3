import { Alert, Button, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { yearOf } from '#domain/annual-report/periods.ts';
import { MEASURES } from '#domain/annual-report/vocabulary.ts';
import type { AnnualReportPageQuery } from '#web/__generated__/AnnualReportPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { ChoiceFilter } from '#web/ui/lists/ChoiceFilter.tsx';
import { DateFilter } from '#web/ui/lists/DateFilter.tsx';
import { EmptyState } from '#web/ui/lists/Results.tsx';
import { NotAllowed } from '#web/ui/NotFound.tsx';
import { Breakdowns } from './Breakdowns.tsx';
import { Matrix } from './Matrix.tsx';
import { ReportDownloads } from './ReportDownloads.tsx';
import { rangeOf, type reportSearch, thisYear } from './search.ts';
import { Totals } from './Totals.tsx';

/* oxlint-disable relay/must-colocate-fragment-spreads -- the figures are read in place. */
const query = graphql`
  query AnnualReportPageQuery($from: Date!, $to: Date!, $isInOrder: Boolean!) @preloadable {
    site @required(action: THROW) {
      viewerCanReadReport
      viewerCanReadWholeReport
    }
    annualReport(from: $from, to: $to) @include(if: $isInOrder) {
      totals {
        ...figures_all @relay(mask: false)
      }
      ...Matrix_report
      ...Breakdowns_report
    }
  }
`;

export function AnnualReportPage({
  queryRef,
  search,
}: ScreenProps<AnnualReportPageQuery, typeof reportSearch>): ReactNode {
  const { t } = useTranslation(['annualReport', 'common']);
  const setSearch = useSetSearch();
  const { site, annualReport: report } = usePreloadedQuery<AnnualReportPageQuery>(query, queryRef);
  if (!site.viewerCanReadReport) return <NotAllowed />;

  const range = rangeOf(search);
  const measure = MEASURES.find((each) => each === search.figure) ?? 'participants';
  const isEmpty = report?.totals.applications === 0;
  return (
    <DashboardPage
      title={t('common:pages.annualReport')}
      intro={`${t('notes.range')} ${t(site.viewerCanReadWholeReport ? 'notes.wholeAlliance' : 'notes.scope')}`}
      actions={
        report && <ReportDownloads range={range} offersRows={site.viewerCanReadWholeReport} />
      }
    >
      <Stack direction="row" spacing={2} sx={{ flexWrap: 'wrap' }}>
        <DateFilter name="from" label={t('from')} value={range.from} isRequired />
        <DateFilter name="to" label={t('to')} value={range.to} isRequired />
        {[thisYear() - 1, thisYear()].map((year) => (
          <Button key={year} onClick={() => setSearch({ ...yearOf(year) })}>
            {year}
          </Button>
        ))}
      </Stack>
      {!report && <Alert severity="error">{t('reversed')}</Alert>}
      {isEmpty && <EmptyState text={t('empty')} />}
      {report && !isEmpty && (
        <>
          <Totals figures={report.totals} />
          <Stack direction="row" sx={{ maxWidth: 320 }}>
            <ChoiceFilter
              name="figure"
              label={t('figure')}
              value={measure}
              options={MEASURES.map((value) => ({ value, label: t(`measures.${value}`) }))}
            />
          </Stack>
          <Matrix report={report} measure={measure} />
          <Breakdowns report={report} measure={measure} />
          <Typography variant="body2" color="textSecondary">
            {t('notes.template')}
          </Typography>
        </>
      )}
    </DashboardPage>
  );
}
