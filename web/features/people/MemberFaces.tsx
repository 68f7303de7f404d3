import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { MemberFaces_community$key } from '#web/__generated__/MemberFaces_community.graphql.ts';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { PersonAvatar } from '../users/PersonAvatar.tsx';
import { useFullName } from '../users/useFullName.ts';

const fragment = graphql`
  fragment MemberFaces_community on Community {
    id
    isGlobal
    memberCount
    faces: members(first: 12) {
      nodes {
        id
        ...useFullName_user
        ...PersonAvatar_user
      }
    }
  }
`;

export function MemberFaces({ community }: { community: MemberFaces_community$key }): ReactNode {
  const { t } = useTranslation('communities');
  const fullName = useFullName();
  const { id, isGlobal, memberCount, faces } = useFragment(fragment, community);
  return (
    <Panel title={isGlobal ? t('everyone') : t('members', { count: memberCount })}>
      <Actions>
        {faces?.nodes.map((person) => (
          <span key={person.id} role="img" aria-label={fullName(person)} title={fullName(person)}>
            <PersonAvatar user={person} size={44} />
          </span>
        ))}
      </Actions>
      <Link href={isGlobal ? '/people' : `/community/${id}?tab=members`} sx={{ fontWeight: 600 }}>
        {t('meetMembers')}
      </Link>
    </Panel>
  );
}
