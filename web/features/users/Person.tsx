import { Link, Stack } from '@mui/material';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { Person_user$key } from '#web/__generated__/Person_user.graphql.ts';
import { PersonAvatar } from './PersonAvatar.tsx';
import { useFullName } from './useFullName.ts';

const fragment = graphql`
  fragment Person_user on User {
    id
    ...useFullName_user
    viewerCanViewProfile
    ...PersonAvatar_user
  }
`;

/** Someone's picture and name, which links to their profile if the reader may see it. */
export function Person({ user, size = 28 }: { user: Person_user$key; size?: number }): ReactNode {
  const person = useFragment(fragment, user);
  const fullName = useFullName()(person);
  return (
    <Stack
      component="span"
      direction="row"
      spacing={1}
      sx={{
        display: 'inline-flex',
        alignItems: 'center',
        verticalAlign: 'middle',
        fontWeight: 600,
      }}
    >
      <PersonAvatar user={person} size={size} />
      {person.viewerCanViewProfile ? (
        <Link href={`/profile/${person.id}`} color="inherit" underline="hover">
          {fullName}
        </Link>
      ) : (
        <span>{fullName}</span>
      )}
    </Stack>
  );
}
