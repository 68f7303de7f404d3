import { Button, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { AuditPageQuery } from '#web/__generated__/AuditPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { useSetSearch } from '#web/platform/routing/useSetSearch.ts';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { EmptyState } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { AuditFilters } from './AuditFilters.tsx';
import { AuditRow } from './AuditRow.tsx';
import { writePosition } from './position.ts';
import type { auditSearch } from './search.ts';
import { useActorName } from './useActorName.ts';

const query = graphql`
  query AuditPageQuery(
    $filter: AuditEntryFilter
    $first: Int
    $after: String
    $last: Int
    $before: String
    $actorIds: [ID!]!
  ) @preloadable {
    actors: nodes(ids: $actorIds) {
      ...useActorName_node
    }
    auditEntries(filter: $filter, first: $first, after: $after, last: $last, before: $before)
      @required(action: THROW) {
      nodes {
        id
        ...AuditRow_entry
      }
      pageInfo {
        hasPreviousPage
        hasNextPage
        startCursor
        endCursor
      }
    }
  }
`;

export function AuditPage({
  queryRef,
  search,
}: ScreenProps<AuditPageQuery, typeof auditSearch>): ReactNode {
  const { t } = useTranslation(['audit', 'common']);
  const setSearch = useSetSearch();
  const actorName = useActorName();
  const { actors, auditEntries } = usePreloadedQuery<AuditPageQuery>(query, queryRef);
  const [actor] = actors;
  const { hasPreviousPage, hasNextPage, startCursor, endCursor } = auditEntries.pageInfo;
  return (
    <DashboardPage
      title={t('common:pages.audit')}
      intro={t('intro')}
      actions={
        Object.values(search).some(Boolean) && (
          <Button variant="outlined" href="/dashboard/audit">
            {t('showAll')}
          </Button>
        )
      }
    >
      <AuditFilters search={search} actorName={actor ? actorName(actor) : undefined} />
      {auditEntries.nodes.length === 0 ? (
        <EmptyState text={t('empty')} />
      ) : (
        <Rows>
          {auditEntries.nodes.map((entry) => (
            <AuditRow key={entry.id} entry={entry} />
          ))}
        </Rows>
      )}
      {startCursor && endCursor && (hasPreviousPage || hasNextPage) && (
        <Stack
          component="nav"
          aria-label={t('common:list.pages')}
          direction="row"
          sx={{ justifyContent: 'space-between' }}
        >
          <Button
            disabled={!hasPreviousPage}
            onClick={() => setSearch({ page: writePosition('before', startCursor) })}
          >
            {t('newer')}
          </Button>
          <Button
            disabled={!hasNextPage}
            onClick={() => setSearch({ page: writePosition('after', endCursor) })}
          >
            {t('older')}
          </Button>
        </Stack>
      )}
    </DashboardPage>
  );
}
