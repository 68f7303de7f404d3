import { Button, Chip, Link, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePreloadedQuery } from 'react-relay';
import type { PublicProfilePageQuery } from '#web/__generated__/PublicProfilePageQuery.graphql.ts';
import { ProfileBadges } from '#web/features/assertions/ProfileBadges.tsx';
import { SharedCommunities } from '#web/features/people/SharedCommunities.tsx';
import { WriteButton } from '#web/features/people/WriteButton.tsx';
import { PersonAvatar } from '#web/features/users/PersonAvatar.tsx';
import type { ScreenProps } from '#web/platform/routing/screen.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Markdown } from '#web/ui/Markdown.tsx';
import { NotFound } from '#web/ui/NotFound.tsx';
import { Actions, Page } from '#web/ui/Page.tsx';
import { Panel, WithAside } from '#web/ui/Panel.tsx';
import { personCode } from '#web/ui/pickers/details.ts';

const query = graphql`
  query PublicProfilePageQuery($id: ID!) @preloadable {
    user(id: $id) {
      id
      name
      surname
      academicTitle
      description
      externalInstitution
      areaOfInterest
      keywords
      cvLink
      isProfilePublic
      institution {
        name
      }
      viewerCanViewProfile
      viewerCanManage
      ...PersonAvatar_user
      ...ProfileBadges_user
      ...SharedCommunities_user
      ...WriteButton_user
      isListed
    }
  }
`;

export function PublicProfilePage({ queryRef }: ScreenProps<PublicProfilePageQuery>): ReactNode {
  const { t } = useTranslation(['users', 'people']);
  const { user } = usePreloadedQuery<PublicProfilePageQuery>(query, queryRef);
  if (!user?.viewerCanViewProfile) return <NotFound />;
  const { cvLink, description } = user;
  const aside = (
    <Panel>
      <PersonAvatar user={user} size={128} />
      <Facts
        facts={[
          [t('institution'), user.institution?.name],
          [t('externalInstitution'), user.externalInstitution],
          [t('areaOfInterest'), user.areaOfInterest],
          [
            t('cvLink'),
            cvLink && (
              <Link key="cv" href={cvLink} target="_blank" rel="nofollow ugc noopener">
                {new URL(cvLink).host}
              </Link>
            ),
          ],
          [t('code'), personCode(user.id)],
        ]}
      />
    </Panel>
  );
  return (
    <Page
      title={[user.academicTitle, user.name, user.surname].filter(Boolean).join(' ')}
      intro={
        user.isProfilePublic === false &&
        t(user.isListed ? 'people:listing.signedInOnly' : 'switchedOff')
      }
      actions={
        <>
          {user.viewerCanManage && (
            <Button variant="outlined" href={`/dashboard/profile/${user.id}`}>
              {t('manage')}
            </Button>
          )}
          <WriteButton user={user} variant="contained" />
        </>
      }
    >
      <WithAside aside={aside}>
        <Panel title={t('description')}>
          {description ? (
            <Markdown>{description}</Markdown>
          ) : (
            <Typography color="textSecondary">{t('noDescription')}</Typography>
          )}
          <Actions>
            {user.keywords?.map((keyword) => (
              <Chip key={keyword} label={keyword} />
            ))}
          </Actions>
        </Panel>
        <SharedCommunities user={user} />
        <ProfileBadges user={user} />
      </WithAside>
    </Page>
  );
}
