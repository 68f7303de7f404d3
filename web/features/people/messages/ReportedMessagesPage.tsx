import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ReportedMessagesPageMutation } from '#web/__generated__/ReportedMessagesPageMutation.graphql.ts';
import type { ReportedMessagesPageQuery } from '#web/__generated__/ReportedMessagesPageQuery.graphql.ts';
import { useCommand } from '#web/platform/commands/useCommand.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { reportedSearch } from '../search.ts';
import { MessageRow } from './MessageRow.tsx';

const query = graphql`
  query ReportedMessagesPageQuery($page: Int, $pageSize: Int) @preloadable {
    directMessages(filter: { box: Reported }, page: $page, first: $pageSize)
      @required(action: THROW) {
      totalCount
      nodes {
        id
        sender {
          id
        }
        ...MessageRow_message
      }
    }
  }
`;

const mutation = graphql`
  mutation ReportedMessagesPageMutation($input: DirectMessageCloseReportInput!) {
    directMessageCloseReport(input: $input) {
      ...command_errors @relay(mask: false)
    }
  }
`;

export function ReportedMessagesPage({
  queryRef,
  search,
}: ScreenProps<ReportedMessagesPageQuery, typeof reportedSearch>): ReactNode {
  const { t } = useTranslation(['people', 'common']);
  const { directMessages } = usePreloadedQuery<ReportedMessagesPageQuery>(query, queryRef);
  const [close, isClosing] = useCommand<ReportedMessagesPageMutation>(mutation, {
    success: t('report.closed'),
  });
  return (
    <DashboardPage title={t('common:pages.reportedMessages')} intro={t('report.intro')}>
      <Results
        totalCount={directMessages.totalCount}
        search={search}
        empty={t('common:review.empty')}
      >
        <Rows>
          {directMessages.nodes.map((message) => (
            <MessageRow
              key={message.id}
              message={message}
              actions={
                <>
                  {message.sender && (
                    <Button href={`/dashboard/profile/${message.sender.id}`}>
                      {t('report.account')}
                    </Button>
                  )}
                  <Button
                    variant="outlined"
                    disabled={isClosing}
                    onClick={() => close({ id: message.id })}
                  >
                    {t('report.close')}
                  </Button>
                </>
              }
            />
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
