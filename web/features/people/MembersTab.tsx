import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { MembersTab_community$key } from '#web/__generated__/MembersTab_community.graphql.ts';
import { loginAddress } from '#web/platform/routing/zones.ts';
import { CardGrid } from '#web/ui/lists/CardGrid.tsx';
import { Filters } from '#web/ui/lists/Filters.tsx';
import { EmptyState, Results } from '#web/ui/lists/Results.tsx';
import { TextFilter } from '#web/ui/lists/TextFilter.tsx';
import { useLabels } from '#web/ui/options.ts';
import { ListingPrompt } from './ListingPrompt.tsx';
import { PersonCard } from './PersonCard.tsx';

const fragment = graphql`
  fragment MembersTab_community on Community {
    id
    isGlobal
    memberCount
    viewerCanViewMembers
    viewerCanModerate
    viewerCanInvite
    members(
      filter: { search: $search }
      page: $page
      first: $pageSize
      sortDirection: $sortDirection
    ) @required(action: THROW) {
      totalCount
      nodes {
        id
        ...PersonCard_user
      }
    }
    owners: members(filter: { role: Owner }, first: 100) {
      nodes {
        id
      }
    }
    moderators: members(filter: { role: Moderator }, first: 100) {
      nodes {
        id
      }
    }
  }
`;

interface MembersTabProps {
  community: MembersTab_community$key;
  isSignedIn: boolean;
  /** The viewer has yet to choose whether to be listed. */
  isUnasked: boolean;
  search: { search?: string; page: number; pageSize: number };
}

export function MembersTab({
  community,
  isSignedIn,
  isUnasked,
  search,
}: MembersTabProps): ReactNode {
  const { t } = useTranslation(['people', 'communities', 'common']);
  const { label } = useLabels();
  const { id, members, owners, moderators, ...data } = useFragment(fragment, community);
  if (!isSignedIn)
    return (
      <EmptyState text={t('members.signIn')}>
        <Button
          variant="outlined"
          href={loginAddress({ pathname: `/community/${id}`, search: '?tab=members' })}
        >
          {t('common:signIn')}
        </Button>
      </EmptyState>
    );
  if (data.isGlobal)
    return (
      <EmptyState text={t('members.global')}>
        <Button variant="outlined" href="/people">
          {t('common:pages.people')}
        </Button>
      </EmptyState>
    );
  if (!data.viewerCanViewMembers) return <EmptyState text={t('members.closed')} />;

  const standings = new Map([
    ...(owners?.nodes ?? []).map((owner) => [owner.id, label('communityRole', 'Owner')] as const),
    ...(moderators?.nodes ?? []).map(
      (moderator) => [moderator.id, label('communityRole', 'Moderator')] as const,
    ),
  ]);
  return (
    <>
      {isUnasked && <ListingPrompt />}
      <Filters>
        <TextFilter name="search" label={t('search')} value={search.search} />
        {data.viewerCanInvite && (
          <Button variant="contained" href={`/dashboard/communities/${id}/invitations`}>
            {t('communities:menu.invite')}
          </Button>
        )}
      </Filters>
      <Typography variant="body2" color="textSecondary">
        {t('communities:members', { count: data.memberCount })}.{' '}
        {t(data.viewerCanModerate ? 'members.allShown' : 'members.listedShown')}
      </Typography>
      <Results totalCount={members.totalCount} search={search} empty={t('empty')}>
        <CardGrid>
          {members.nodes.map((person) => (
            <PersonCard key={person.id} user={person} standing={standings.get(person.id)} />
          ))}
        </CardGrid>
      </Results>
    </>
  );
}
