import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { NotificationsPageQuery } from '#web/__generated__/NotificationsPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { Page } from '#web/ui/Page.tsx';
import { NotificationRow } from './NotificationRow.tsx';
import type { notificationsSearch } from './search.ts';
import { useMark } from './useMark.ts';

const query = graphql`
  query NotificationsPageQuery($currentPage: Int, $pageSize: Int) @preloadable {
    notifications(page: $currentPage, first: $pageSize) @required(action: THROW) {
      totalCount
      nodes {
        id
        ...NotificationRow_notification
      }
    }
    inbox {
      unreadCount
    }
  }
`;

export function NotificationsPage({
  queryRef,
  search: { currentPage, pageSize },
}: ScreenProps<NotificationsPageQuery, typeof notificationsSearch>): ReactNode {
  const { t } = useTranslation(['notifications', 'common']);
  const { notifications, inbox } = usePreloadedQuery<NotificationsPageQuery>(query, queryRef);
  const [mark, isMarking] = useMark();
  const setSearch = useSetSearch();
  const actions = (
    <>
      <Button href="/dashboard/settings">{t('preferences.title')}</Button>
      <Button
        variant="outlined"
        disabled={!inbox?.unreadCount}
        loading={isMarking}
        onClick={() => mark({ isRead: true })}
      >
        {t('markAll')}
      </Button>
    </>
  );
  return (
    <Page title={t('common:pages.notifications')} actions={actions}>
      <Results
        totalCount={notifications.totalCount}
        search={{ page: currentPage, pageSize }}
        onPage={(page) => setSearch({ currentPage: page, page: null })}
        empty={t('empty')}
      >
        <Rows>
          {notifications.nodes.map((each) => (
            <NotificationRow key={each.id} notification={each} />
          ))}
        </Rows>
      </Results>
    </Page>
  );
}
