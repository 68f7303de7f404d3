import { Box, Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { csvLines } from '#domain/spreadsheets/csv.ts';
import type { Charts_query$key } from '#web/__generated__/Charts_query.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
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

const SHOWN_ROWS = 12;

/** A real table with a bar in each row, so that it reads the same without sight. */
function Bars({
  title,
  rows,
}: {
  title: string;
  rows: [label: string, count: number][];
}): ReactNode {
  const most = Math.max(1, ...rows.map(([, count]) => count));
  return (
    <Box
      component="table"
      aria-label={title}
      sx={{
        width: '100%',
        typography: 'body2',
        tableLayout: 'fixed',
        '& th': { textAlign: 'start', fontWeight: 500, pr: 1 },
      }}
    >
      <tbody>
        {rows.map(([label, count]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <Box
                component="span"
                sx={{
                  display: 'inline-block',
                  verticalAlign: 'middle',
                  height: 14,
                  mr: 1,
                  borderRadius: '3px',
                  bgcolor: 'primary.main',
                }}
                style={{ width: `${(70 * count) / most}%` }}
              />
              {count}
            </td>
          </tr>
        ))}
      </tbody>
    </Box>
  );
}

export function Charts({ query }: { query: Charts_query$key }): ReactNode {
  const { t } = useTranslation(['site', 'vocabulary']);
  const language = useLanguage();
  const charts = useFragment(fragment, query).charts?.filter(({ rows }) =>
    rows.some(({ count }) => count > 0),
  );
  if (!charts?.length) return null;

  function translated(name: string, label: string): string {
    if (name.endsWith('ByMonth'))
      return new Date(label).toLocaleDateString(language, {
        month: 'long',
        year: 'numeric',
        timeZone: 'UTC',
      });
    const sdg = name === 'ApplicationsByGoal' && SDGS.find((each) => each === label);
    return sdg ? t(`vocabulary:sdg.${sdg}`) : label || t('charts.external');
  }

  return (
    <>
      <Typography variant="h2">{t('charts.title')}</Typography>
      <Box
        sx={{
          display: 'grid',
          gap: 3,
          gridTemplateColumns: 'repeat(auto-fill, minmax(min(400px, 100%), 1fr))',
        }}
      >
        {charts.map(({ name, rows }) => {
          const title = t(`charts.${name}`);
          const table = rows.map(({ label, count }): [string, number] => [
            translated(name, label),
            count,
          ]);
          const csv = `\ufeff${csvLines([[title, t('charts.count')], ...table], language)}`;
          return (
            <Panel key={name} title={title}>
              <Bars title={title} rows={table.slice(0, SHOWN_ROWS)} />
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
      </Box>
    </>
  );
}
