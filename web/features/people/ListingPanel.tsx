import { Button, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ListingPanel_user$key } from '#web/__generated__/ListingPanel_user.graphql.ts';
import { Actions } from '#web/ui/Page.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { useListing } from './useListing.ts';

const fragment = graphql`
  fragment ListingPanel_user on User {
    isListed
  }
`;

export function ListingPanel({ user }: { user: ListingPanel_user$key }): ReactNode {
  const { t } = useTranslation('people');
  const { isListed } = useFragment(fragment, user);
  const [choose, isChoosing] = useListing();
  return (
    <Panel title={t(isListed ? 'listing.isListed' : 'listing.isUnlisted')}>
      <Typography color="textSecondary">{t('listing.meaning')}</Typography>
      <Actions>
        <Button
          variant="outlined"
          loading={isChoosing}
          onClick={() => choose({ isListed: !isListed })}
        >
          {t(isListed ? 'listing.leave' : 'listing.yes')}
        </Button>
      </Actions>
    </Panel>
  );
}
