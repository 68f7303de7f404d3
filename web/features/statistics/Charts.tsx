import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { csvLines } from '#domain/spreadsheets/csv.ts';
import type { Charts_query$key } from '#web/__generated__/Charts_query.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { Chart } from '#web/ui/charts/Chart.tsx';
import { ChartGrid } from '#web/ui/charts/ChartGrid.tsx';
import { periodLabel } from '#web/ui/charts/rows.ts';
import { Panel } from '#web/ui/Panel.tsx';

const fragment = graphql`
  fragment Charts_query on Query {
    charts {
      name
      rows {
        label
        count
      }
    }
  }
`;

const isOverTime = (name: string): boolean => name.endsWith('ByMonth');

export function Charts({ query }: { query: Charts_query$key }): ReactNode {
  const { t } = useTranslation(['site', 'vocabulary']);
  const language = useLanguage();
  const charts = useFragment(fragment, query).charts?.filter(({ rows }) =>
    rows.some(({ count }) => count > 0),
  );
  if (!charts?.length) return null;

  function translated(name: string, label: string): string {
    if (isOverTime(name)) return periodLabel(label, language);
    const sdg = name === 'ApplicationsByGoal' && SDGS.find((each) => each === label);
    return sdg ? t(`vocabulary:sdg.${sdg}`) : label || t('charts.external');
  }

  return (
    <>
      <Typography variant="h2">{t('charts.title')}</Typography>
      <ChartGrid>
        {charts.map(({ name, rows }) => {
          const title = t(`charts.${name}`);
          const table = rows.map(({ label, count }): [string, number] => [
            translated(name, label),
            count,
          ]);
          const csv = `\ufeff${csvLines([[title, t('charts.count')], ...table], language)}`;
          return (
            <Panel key={name} title={title}>
              <Chart
                title={title}
                headings={[title, t('charts.count')]}
                rows={table.map(([label, value]) => ({ label, value }))}
                isOverTime={isOverTime(name)}
              />
              <Button
                component="a"
                size="small"
                download={`${name}.csv`}
                href={`data:text/csv;charset=utf-8,${encodeURIComponent(csv)}`}
                sx={{ alignSelf: 'start' }}
              >
                {t('charts.download')}
              </Button>
            </Panel>
          );
        })}
      </ChartGrid>
    </>
  );
}
