import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { matrixOf } from '#domain/annual-report/matrix.ts';
import type { Measure } from '#domain/annual-report/vocabulary.ts';
import type { Matrix_report$key } from '#web/__generated__/Matrix_report.graphql.ts';
import { useLanguage } from '#web/platform/i18n/useLanguage.ts';
import { FigureTable } from '#web/ui/charts/FigureTable.tsx';
import { Section } from './Section.tsx';

/* oxlint-disable relay/unused-fields, relay/must-colocate-fragment-spreads -- the institutions go to the matrix whole. */
const fragment = graphql`
  fragment Matrix_report on AnnualReport @throwOnFieldError {
    flows {
      home {
        id
        name
      }
      host @required(action: THROW) {
        id
        name
      }
      figures {
        ...figures_all @relay(mask: false)
      }
    }
  }
`;

export function Matrix({
  report,
  measure,
}: {
  report: Matrix_report$key;
  measure: Measure;
}): ReactNode {
  const { t } = useTranslation('annualReport');
  const cells = useFragment(fragment, report).flows.map(({ home, host, figures }) => ({
    home: home ?? null,
    host,
    value: figures[measure],
  }));
  const { hosts, rows } = matrixOf(cells, useLanguage());
  const title = `${t(`measures.${measure}`)}: ${t('terms.matrix')}`;
  return (
    <Section title={title} note={t('notes.matrix')}>
      <FigureTable
        title={title}
        headings={[t('terms.corner'), ...hosts.map(({ name }) => name)]}
        rows={rows.map(({ home, values }) => [home?.name ?? t('terms.external'), ...values])}
        largest={Math.max(...cells.map(({ value }) => value))}
      />
    </Section>
  );
}
