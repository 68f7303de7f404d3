import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import { INVITATION_KINDS, INVITATION_STATUSES } from '#domain/communities/vocabulary.ts';
import type { InvitationsPageQuery } from '#web/__generated__/InvitationsPageQuery.graphql.ts';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { DashboardPage } from '#web/ui/DashboardPage.tsx';
import { DialogButton } from '#web/ui/DialogButton.tsx';
import { ChoiceFilter } from '#web/ui/lists/ChoiceFilter.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { Results } from '#web/ui/lists/Results.tsx';
import { Rows } from '#web/ui/lists/Rows.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { invitationsSearch } from '../search.ts';
import { InvitationRow } from './InvitationRow.tsx';
import { LinkDialog } from './LinkDialog.tsx';
import { SendInvitationsDialog } from './SendInvitationsDialog.tsx';

const query = graphql`
  query InvitationsPageQuery(
    $id: ID!
    $filter: InvitationFilter
    $page: Int
    $pageSize: Int
    $sortDirection: SortDirection
  ) @preloadable {
    community(id: $id) {
      id
      name
      viewerCanInvite
    }
    invitations(filter: $filter, page: $page, first: $pageSize, sortDirection: $sortDirection) {
      totalCount
      nodes {
        id
        ...InvitationRow_invitation
      }
    }
  }
`;

export function InvitationsPage({
  queryRef,
  search,
}: ScreenProps<InvitationsPageQuery, typeof invitationsSearch>): ReactNode {
  const { t } = useTranslation(['invitations', 'common']);
  const { community, invitations } = usePreloadedQuery<InvitationsPageQuery>(query, queryRef);
  if (!community?.viewerCanInvite || !invitations) return <NotFound />;

  const { id, name } = community;
  return (
    <DashboardPage
      title={t('title')}
      intro={t('intro', { name })}
      parents={[{ label: name, href: `/community/${id}` }]}
      actions={
        <>
          <DialogButton label={t('link.create')}>
            {(close) => <LinkDialog communityId={id} onClose={close} />}
          </DialogButton>
          <DialogButton label={t('send.open')} variant="contained">
            {(close) => <SendInvitationsDialog communityId={id} onClose={close} />}
          </DialogButton>
        </>
      }
    >
      <Filters>
        <ChoiceFilter
          name="kind"
          label={t('kind')}
          isOptional
          value={search.kind}
          options={INVITATION_KINDS.map((value) => ({ value, label: t(`kinds.${value}`) }))}
        />
        <ChoiceFilter
          name="status"
          label={t('common:status')}
          isOptional
          value={search.status}
          options={INVITATION_STATUSES.map((value) => ({ value, label: t(`statuses.${value}`) }))}
        />
      </Filters>
      <Results totalCount={invitations.totalCount} search={search} empty={t('empty')}>
        <Rows>
          {invitations.nodes.map((invitation) => (
            <InvitationRow key={invitation.id} invitation={invitation} />
          ))}
        </Rows>
      </Results>
    </DashboardPage>
  );
}
