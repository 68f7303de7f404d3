import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import {
  type Dimension,
  DIMENSION_VOCABULARIES,
  type Measure,
  type Mobility,
} from '#domain/annual-report/vocabulary.ts';
import type { Breakdowns_report$key } from '#web/__generated__/Breakdowns_report.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { Chart } from '#web/ui/charts/Chart.tsx';
import { ChartGrid } from '#web/ui/charts/ChartGrid.tsx';
import { periodLabel } from '#web/ui/charts/rows.ts';
import { useLabels } from '#web/ui/options.ts';
import { Section } from './Section.tsx';

/* oxlint-disable relay/must-colocate-fragment-spreads -- the figures are read in place. */
const fragment = graphql`
  fragment Breakdowns_report on AnnualReport {
    breakdowns {
      dimension
      rows {
        key
        figures {
          ...figures_all @relay(mask: false)
        }
      }
    }
    genders {
      gender
      participants
    }
  }
`;

export function Breakdowns({
  report,
  measure,
}: {
  report: Breakdowns_report$key;
  measure: Measure;
}): ReactNode {
  const { t } = useTranslation('annualReport');
  const { label } = useLabels();
  const language = useLanguage();
  const { breakdowns, genders } = useFragment(fragment, report);

  function nameOf(dimension: Dimension, key?: string | null): string {
    if (!key) return t('terms.notGiven');
    if (dimension === 'Period') return periodLabel(key, language);
    if (dimension === 'Mobility') return t(`mobility.${key as Mobility}`);
    return label(DIMENSION_VOCABULARIES[dimension], key as never);
  }
  const wording = (
    dimension: Dimension | 'Gender',
    counted: Measure,
  ): { title: string; headings: [string, string] } => {
    const headings: [string, string] = [t(`dimensions.${dimension}`), t(`measures.${counted}`)];
    return { title: `${headings[1]}: ${headings[0]}`, headings };
  };
  const byGender = wording('Gender', 'participants');

  const [overTime, ...others] = breakdowns.map(({ dimension, rows }) => {
    const words = wording(dimension, measure);
    const bars = rows.map(({ key, figures }) => ({
      label: nameOf(dimension, key),
      value: figures[measure],
    }));
    const isOverTime = dimension === 'Period';
    return (
      <Section key={dimension} title={words.title} note={t(`notes.${dimension}`)}>
        <Chart
          {...words}
          isOverTime={isOverTime}
          rows={isOverTime ? bars : bars.toSorted((one, other) => other.value - one.value)}
        />
      </Section>
    );
  });
  return (
    <>
      {overTime}
      <ChartGrid>
        {others}
        <Section title={byGender.title} note={t(genders ? 'notes.Gender' : 'notes.yearsOnly')}>
          {genders && (
            <Chart
              {...byGender}
              rows={genders.map(({ gender, participants }) => ({
                label: label('gender', gender),
                value: participants ?? null,
              }))}
            />
          )}
        </Section>
      </ChartGrid>
    </>
  );
}
