import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { SetupChecklist_query$key } from '#web/__generated__/SetupChecklist_query.graphql.ts';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { Recommendations } from './Recommendations.tsx';
import { StepIcon } from './StepIcon.tsx';

const fragment = graphql`
  fragment SetupChecklist_query on Query {
    setup {
      hasMail
      hasPublicAddress
      hasConfirmedAddress
      hasInstitutions
      hasApprovers
      recommendations {
        isReviewed
        ...Recommendations_recommendations
      }
    }
  }
`;

/** Shown to Admins until every step is done, and the security settings have been saved once. */
export function SetupChecklist({ query }: { query: SetupChecklist_query$key }): ReactNode {
  const { t } = useTranslation(['site', 'common']);
  const { setup } = useFragment(fragment, query);
  if (!setup) return null;
  const steps = [
    { name: 'mail', isDone: setup.hasMail, page: null },
    { name: 'address', isDone: setup.hasPublicAddress, page: null },
    { name: 'signing', isDone: setup.hasConfirmedAddress, page: 'issuer' },
    { name: 'institutions', isDone: setup.hasInstitutions, page: 'institutions' },
    { name: 'approvers', isDone: setup.hasApprovers, page: 'users' },
  ] as const;
  const advice = !setup.recommendations.isReviewed && (
    <Recommendations recommendations={setup.recommendations}>
      <Typography color="textSecondary">{t('recommended.intro')}</Typography>
      <Actions>
        <Button variant="outlined" href="/dashboard/security">
          {t('recommended.review')}
        </Button>
      </Actions>
    </Recommendations>
  );
  if (steps.every(({ isDone }) => isDone)) return advice;
  return (
    <>
      {' '}
      <Panel title={t('setup.title')}>
        <Rows>
          {steps.map(({ name, isDone, page }) => (
            <Row
              key={name}
              title={t(`setup.${name}.title`)}
              details={[isDone ? t('setup.done') : t(`setup.${name}.how`)]}
              picture={<StepIcon isDone={isDone} />}
              actions={
                page &&
                !isDone && (
                  <Button variant="outlined" href={`/dashboard/${page}`}>
                    {t(`common:pages.${page}`)}
                  </Button>
                )
              }
            />
          ))}
        </Rows>
      </Panel>
      {advice}
    </>
  );
}
