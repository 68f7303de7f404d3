import DoneIcon from '@mui/icons-material/CheckCircle';
import OpenIcon from '@mui/icons-material/RadioButtonUnchecked';
import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { SetupChecklist_query$key } from '#web/__generated__/SetupChecklist_query.graphql.ts';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const fragment = graphql`
  fragment SetupChecklist_query on Query {
    setup {
      hasMail
      hasPublicAddress
      hasConfirmedAddress
      hasInstitutions
      hasApprovers
    }
  }
`;

/** Shown to Admins until every step is done. */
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
  if (steps.every(({ isDone }) => isDone)) return null;
  return (
    <Panel title={t('setup.title')}>
      <Rows>
        {steps.map(({ name, isDone, page }) => (
          <Row
            key={name}
            title={t(`setup.${name}.title`)}
            details={[isDone ? t('setup.done') : t(`setup.${name}.how`)]}
            picture={isDone ? <DoneIcon color="success" /> : <OpenIcon color="disabled" />}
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
  );
}
