import { Avatar, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Hosts_activity$key } from '#web/__generated__/Hosts_activity.graphql.ts';
import { Panel } from '#web/ui/Panel.tsx';
import { PersonAvatar } from '../users/PersonAvatar.tsx';
import { useFullName } from '../users/useFullName.ts';

const fragment = graphql`
  fragment Hosts_activity on Activity {
    provider {
      id
      name
      logo {
        url
      }
    }
    coordinator {
      id
      ...useFullName_user
      ...PersonAvatar_user
    }
  }
`;

/** Logos are drawn for white paper. */
const LOGO = {
  width: 48,
  height: 48,
  bgcolor: '#fff',
  color: '#171c36',
  '& img': { objectFit: 'contain' },
};

function Host({
  picture,
  part,
  href,
  name,
}: {
  picture: ReactNode;
  part: string;
  href: string;
  name: string;
}): ReactNode {
  return (
    <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
      {picture}
      <div>
        <Typography variant="body2" color="textSecondary">
          {part}
        </Typography>
        <Link href={href} color="inherit" underline="hover" sx={{ fontWeight: 650 }}>
          {name}
        </Link>
      </div>
    </Stack>
  );
}

/** The university and the person behind an activity. */
export function Hosts({
  activity,
  children,
}: {
  activity: Hosts_activity$key;
  children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const fullName = useFullName();
  const { provider, coordinator } = useFragment(fragment, activity);
  return (
    <Panel>
      {provider && (
        <Host
          part={t('common:provider')}
          href={`/partners/${provider.id}`}
          name={provider.name}
          picture={
            <Avatar aria-hidden variant="rounded" alt="" src={provider.logo?.url} sx={LOGO}>
              {provider.name.charAt(0)}
            </Avatar>
          }
        />
      )}
      {coordinator && (
        <Host
          part={t('coordinator')}
          href={`/profile/${coordinator.id}`}
          name={fullName(coordinator)}
          picture={<PersonAvatar user={coordinator} size={48} />}
        />
      )}
      {children}
    </Panel>
  );
}
