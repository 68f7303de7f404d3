import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { MailFailures_query$key } from '#web/__generated__/MailFailures_query.graphql.ts';
import type { MailFailuresMutation } from '#web/__generated__/MailFailuresMutation.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import { formatMoment } from '#web/platform/i18n/dates.ts';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const fragment = graphql`
  fragment MailFailures_query on Query {
    mailFailures {
      kind
      error
      count
      since
      isAbandoned
    }
  }
`;

const mutation = graphql`
  mutation MailFailuresMutation($input: MailRetryInput!) {
    mailRetry(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

/** Shown to Admins while any mail is undelivered. */
export function MailFailures({ query }: { query: MailFailures_query$key }): ReactNode {
  const { t } = useTranslation('notifications');
  const { mailFailures } = useFragment(fragment, query);
  const [retry, isRetrying] = useCommand<MailFailuresMutation>(mutation, {
    success: t('failures.retrying'),
  });
  if (!mailFailures?.length) return null;
  return (
    <Panel title={t('failures.title')}>
      <Alert severity="warning">{t('failures.intro')}</Alert>
      <Rows>
        {mailFailures.map(({ kind, error, count, since, isAbandoned }) => (
          <Row
            key={`${kind} ${error} ${isAbandoned}`}
            title={`${count} × ${kind}`}
            details={[
              error,
              t('failures.since', { moment: formatMoment(since) }),
              isAbandoned && t('failures.abandoned'),
            ]}
            actions={
              <Button loading={isRetrying} onClick={() => retry({ kind })}>
                {t('failures.retry')}
              </Button>
            }
          />
        ))}
      </Rows>
    </Panel>
  );
}
