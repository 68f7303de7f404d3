import { Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { DELIVERY_STATUSES } from '#domain/webhooks/vocabulary.ts';
import type { ServiceKeyPageQuery } from '#web/__generated__/ServiceKeyPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { ChoiceFilter } from '#web/ui/lists/ChoiceFilter.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Actions } from '#web/ui/Page.tsx';
import { DeliveryRow } from '../webhooks/DeliveryRow.tsx';
import { WebhookPanel } from '../webhooks/WebhookPanel.tsx';
import type { deliveriesSearch } from './search.ts';

const query = graphql`
  query ServiceKeyPageQuery(
    $id: ID!
    $page: Int
    $pageSize: Int
    $sortDirection: SortDirection
    $status: WebhookDeliveryStatus
  ) @preloadable {
    serviceKey(id: $id) {
      name
      viewerCanUseWebhook
      webhook {
        id
      }
      ...WebhookPanel_serviceKey
    }
    webhookDeliveries(
      page: $page
      first: $pageSize
      sortDirection: $sortDirection
      filter: { serviceKeyId: $id, status: $status }
    ) {
      totalCount
      nodes {
        id
        ...DeliveryRow_delivery
      }
    }
  }
`;

export function ServiceKeyPage({
  queryRef,
  search,
}: ScreenProps<ServiceKeyPageQuery, typeof deliveriesSearch>): ReactNode {
  const { t } = useTranslation(['serviceKeys', 'common']);
  const { serviceKey, webhookDeliveries: deliveries } = usePreloadedQuery<ServiceKeyPageQuery>(
    query,
    queryRef,
  );
  if (!serviceKey) return <NotFound />;
  return (
    <DashboardPage
      title={serviceKey.name}
      parents={[{ label: t('common:pages.serviceKeys'), href: '/dashboard/serviceKeys' }]}
    >
      <WebhookPanel serviceKey={serviceKey} />
      {serviceKey.webhook && deliveries && (
        <>
          <Actions>
            <Typography variant="h2" sx={{ flex: '9 1 auto' }}>
              {t('delivery.title')}
            </Typography>
            <ChoiceFilter
              name="status"
              label={t('delivery.filter')}
              value={search.status}
              options={DELIVERY_STATUSES.map((value) => ({
                value,
                label: t(`delivery.status.${value}`),
              }))}
              isOptional
            />
          </Actions>
          <Results totalCount={deliveries.totalCount} search={search} empty={t('delivery.empty')}>
            <Rows>
              {deliveries.nodes.map((delivery) => (
                <DeliveryRow
                  key={delivery.id}
                  delivery={delivery}
                  canResend={serviceKey.viewerCanUseWebhook}
                />
              ))}
            </Rows>
          </Results>
        </>
      )}
    </DashboardPage>
  );
}
