import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Recommendations_recommendations$key } from '#web/__generated__/Recommendations_recommendations.graphql.ts';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { StepIcon } from './StepIcon.tsx';

const fragment = graphql`
  fragment Recommendations_recommendations on Recommendations {
    hasSignInRequirement
    hasSignInLifetime
    hasLimitedRegistration
    hasClosedPeopleSearch
    hasMasterKey
    hasScanner
    hasRecentBackup
  }
`;

interface RecommendationsProps {
  recommendations: Recommendations_recommendations$key;
  children?: ReactNode;
}

export function Recommendations({ recommendations, children }: RecommendationsProps): ReactNode {
  const { t } = useTranslation('site');
  const data = useFragment(fragment, recommendations);
  const steps = [
    ['requirement', data.hasSignInRequirement],
    ['lifetime', data.hasSignInLifetime],
    ['registration', data.hasLimitedRegistration],
    ['search', data.hasClosedPeopleSearch],
    ['masterKey', data.hasMasterKey],
    ['scanner', data.hasScanner],
    ['backup', data.hasRecentBackup],
  ] as const;
  return (
    <Panel title={t('recommended.title')}>
      {children}
      <Rows>
        {steps.map(([name, isDone]) => (
          <Row
            key={name}
            title={t(`recommended.${name}.title`)}
            details={[isDone ? t('setup.done') : t(`recommended.${name}.how`)]}
            picture={<StepIcon isDone={isDone} />}
          />
        ))}
      </Rows>
    </Panel>
  );
}
