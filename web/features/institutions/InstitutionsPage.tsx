import SchoolIcon from '@mui/icons-material/SchoolOutlined';
import { Avatar } from '@mui/material';
import { lazy, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { InstitutionsPageQuery } from '#web/__generated__/InstitutionsPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Row, Rows } from '#web/ui/lists/Rows.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { NotAllowed } from '#web/ui/NotFound.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';
import type { institutionsSearch } from './search.ts';

const AddInstitutionDialog = lazy(async () => ({
  default: (await import('./AddInstitutionDialog.tsx')).AddInstitutionDialog,
}));

const query = graphql`
  query InstitutionsPageQuery(
    $filter: InstitutionFilter
    $page: Int
    $pageSize: Int
    $sortDirection: SortDirection
  ) @preloadable {
    site {
      viewerCanManageInstitutions
    }
    signInOptions {
      universities {
        institutionId
      }
    }
    institutions(filter: $filter, page: $page, first: $pageSize, sortDirection: $sortDirection)
      @required(action: THROW) {
      totalCount
      nodes {
        id
        name
        domain
        city
        logo {
          url
        }
      }
    }
  }
`;

export function InstitutionsPage({
  queryRef,
  search,
}: ScreenProps<InstitutionsPageQuery, typeof institutionsSearch>): ReactNode {
  const { t } = useTranslation(['institutions', 'common']);
  const { site, signInOptions, institutions } = usePreloadedQuery<InstitutionsPageQuery>(
    query,
    queryRef,
  );
  if (!site?.viewerCanManageInstitutions) return <NotAllowed />;
  const federated = new Set(signInOptions?.universities.map(({ institutionId }) => institutionId));
  return (
    <DashboardPage
      title={t('common:pages.institutions')}
      actions={
        <DialogButton variant="contained" label={t('add')}>
          {(close) => <AddInstitutionDialog onClose={close} />}
        </DialogButton>
      }
    >
      <Filters>
        <TextFilter name="namePattern" label={t('search')} value={search.namePattern} />
      </Filters>
      <Results totalCount={institutions.totalCount} search={search} empty={t('empty')}>
        <Rows>
          {institutions.nodes.map(({ id, name, domain, city, logo }) => (
            <Row
              key={id}
              title={name}
              href={`/dashboard/institutions/${id}`}
              details={[city, domain]}
              picture={
                <Avatar
                  variant="rounded"
                  alt=""
                  src={logo?.url}
                  sx={{ bgcolor: 'action.selected', color: 'primary.main' }}
                >
                  <SchoolIcon />
                </Avatar>
              }
              status={federated.has(id) && <StatusChip label={t('hasSignIn')} tone="success" />}
            />
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
