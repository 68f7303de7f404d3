import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { ServiceKeysPageQuery } from '#web/__generated__/ServiceKeysPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { CreateKeyDialog } from './CreateKeyDialog.tsx';
import type { serviceKeysSearch } from './search.ts';
import { ServiceKeyRow } from './ServiceKeyRow.tsx';

const query = graphql`
  query ServiceKeysPageQuery($page: Int, $pageSize: Int, $sortDirection: SortDirection)
  @preloadable {
    serviceKeys(page: $page, first: $pageSize, sortDirection: $sortDirection)
      @required(action: THROW) {
      totalCount
      nodes {
        id
        ...ServiceKeyRow_serviceKey
      }
    }
  }
`;

export function ServiceKeysPage({
  queryRef,
  search,
}: ScreenProps<ServiceKeysPageQuery, typeof serviceKeysSearch>): ReactNode {
  const { t } = useTranslation(['serviceKeys', 'common']);
  const data = usePreloadedQuery<ServiceKeysPageQuery>(query, queryRef);
  const actions = (
    <>
      <Button component="a" href="/graphiql">
        {t('explore')}
      </Button>
      <DialogButton variant="contained" label={t('create')}>
        {(close) => <CreateKeyDialog onClose={close} />}
      </DialogButton>
    </>
  );
  return (
    <DashboardPage title={t('common:pages.serviceKeys')} intro={t('intro')} actions={actions}>
      <Results totalCount={data.serviceKeys.totalCount} search={search} empty={t('empty')}>
        <Rows>
          {data.serviceKeys.nodes.map((key) => (
            <ServiceKeyRow key={key.id} serviceKey={key} />
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
