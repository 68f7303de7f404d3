import { Button, Tab, Tabs } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { MessagesPageQuery } from '#web/__generated__/MessagesPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { Page } from '#web/ui/Page.tsx';
import { useFullName } from '../../users/useFullName.ts';
import { MESSAGE_TABS, messagesSearch } from '../search.ts';
import { BlockButton } from './BlockButton.tsx';
import { MessageRow } from './MessageRow.tsx';

const query = graphql`
  query MessagesPageQuery($box: MessageBox, $isBlocked: Boolean = false, $page: Int, $pageSize: Int)
  @preloadable {
    directMessages(filter: { box: $box }, page: $page, first: $pageSize) @skip(if: $isBlocked) {
      totalCount
      nodes {
        id
        ...MessageRow_message
      }
    }
    blockedPeople(page: $page, first: $pageSize) @include(if: $isBlocked) {
      totalCount
      nodes {
        id
        institution {
          name
        }
        ...useFullName_user
      }
    }
  }
`;

export function MessagesPage({
  queryRef,
  search,
}: ScreenProps<MessagesPageQuery, typeof messagesSearch>): ReactNode {
  const { t } = useTranslation(['people', 'common']);
  const fullName = useFullName();
  const { directMessages, blockedPeople } = usePreloadedQuery<MessagesPageQuery>(query, queryRef);
  return (
    <Page
      title={t('common:pages.messages')}
      actions={
        <Button variant="outlined" href="/people">
          {t('find')}
        </Button>
      }
    >
      <Tabs value={search.tab} aria-label={t('common:pages.messages')}>
        {MESSAGE_TABS.map((tab) => (
          <Tab key={tab} value={tab} label={t(`tabs.${tab}`)} href={`/messages?tab=${tab}`} />
        ))}
      </Tabs>
      <Results
        totalCount={(directMessages ?? blockedPeople)?.totalCount ?? 0}
        search={search}
        empty={t(`none.${search.tab}`)}
      >
        <Rows>
          {directMessages?.nodes.map((message) => (
            <MessageRow key={message.id} message={message} />
          ))}
          {blockedPeople?.nodes.map((person) => (
            <Row
              key={person.id}
              title={fullName(person)}
              details={[person.institution?.name]}
              actions={<BlockButton userId={person.id} isBlocked />}
            />
          ))}
        </Rows>
      </Results>
    </Page>
  );
}
