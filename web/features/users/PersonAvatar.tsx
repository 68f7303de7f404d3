import { Avatar } from '@mui/material';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import type { PersonAvatar_user$key } from '#web/__generated__/PersonAvatar_user.graphql.ts';

const fragment = graphql`
  fragment PersonAvatar_user on User {
    name
    surname
    isErased
    avatar {
      url
    }
  }
`;

/** A row of initials in one colour would not read as different people. */
const TONES = ['primary', 'success', 'warning', 'info', 'error'];

/** Someone's picture, or else their initials. It stands beside a name, so screen readers skip it. */
export function PersonAvatar({
  user,
  size = 40,
}: {
  user: PersonAvatar_user$key;
  size?: number;
}): ReactNode {
  const { name, surname, isErased, avatar } = useFragment(fragment, user);
  const tone = TONES[((name.codePointAt(0) ?? 0) + surname.length) % TONES.length];
  return (
    <Avatar
      component="span"
      aria-hidden
      alt=""
      src={avatar?.url}
      sx={{
        width: size,
        height: size,
        fontSize: size * 0.39,
        fontWeight: 700,
        bgcolor: isErased ? 'text.disabled' : `${tone}.main`,
        color: `${tone}.contrastText`,
      }}
    >
      {isErased ? null : [name, surname].map(([initial]) => initial).join('')}
    </Avatar>
  );
}
