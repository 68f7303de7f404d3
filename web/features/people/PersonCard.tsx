import { Box, Card, Chip, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { PersonCard_user$key } from '#web/__generated__/PersonCard_user.graphql.ts';
import { Actions } from '#web/ui/Page.tsx';
import { PersonAvatar } from '../users/PersonAvatar.tsx';
import { useFullName } from '../users/useFullName.ts';
import { WriteButton } from './WriteButton.tsx';

const SHOWN_KEYWORDS = 5;

const fragment = graphql`
  fragment PersonCard_user on User {
    id
    academicTitle
    areaOfInterest
    keywords
    externalInstitution
    institution {
      name
    }
    viewerCanViewProfile
    ...useFullName_user
    ...PersonAvatar_user
    ...WriteButton_user
  }
`;

export function PersonCard({
  user,
  standing,
}: {
  user: PersonCard_user$key;
  standing?: string;
}): ReactNode {
  const person = useFragment(fragment, user);
  const name = [person.academicTitle, useFullName()(person)].filter(Boolean).join(' ');
  return (
    <Card component="li" sx={{ p: 2.5, display: 'flex', flexDirection: 'column', gap: 1.5 }}>
      <Stack direction="row" spacing={1.5} sx={{ alignItems: 'center' }}>
        <PersonAvatar user={person} size={52} />
        <div>
          <Typography variant="h3">
            {person.viewerCanViewProfile ? (
              <Link href={`/profile/${person.id}`} color="inherit" underline="hover">
                {name}
              </Link>
            ) : (
              name
            )}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {[standing, person.institution?.name ?? person.externalInstitution]
              .filter(Boolean)
              .join(' · ')}
          </Typography>
        </div>
      </Stack>
      {person.areaOfInterest && <Typography variant="body2">{person.areaOfInterest}</Typography>}
      <Actions>
        {person.keywords?.slice(0, SHOWN_KEYWORDS).map((keyword) => (
          <Chip key={keyword} size="small" label={keyword} />
        ))}
      </Actions>
      <Box sx={{ mt: 'auto', '&:empty': { display: 'none' } }}>
        <WriteButton user={person} variant="outlined" />
      </Box>
    </Card>
  );
}
