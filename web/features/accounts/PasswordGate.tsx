import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Navigate, useLocation } from 'react-router';
import type { PasswordGate_user$key } from '#web/__generated__/PasswordGate_user.graphql.ts';

const fragment = graphql`
  fragment PasswordGate_user on User {
    requirePasswordChange
  }
`;

const OPEN_PATHS = ['/update-password', '/reset-password'];

/** Lets someone with a temporary password go nowhere else until they have replaced it. */
export function PasswordGate({
  user,
  children,
}: {
  user?: PasswordGate_user$key | null;
  children: ReactNode;
}): ReactNode {
  const viewer = useFragment(fragment, user);
  const { pathname, search } = useLocation();
  if (!viewer?.requirePasswordChange || OPEN_PATHS.includes(pathname)) return children;
  return (
    <Navigate
      replace
      to={`/update-password?${new URLSearchParams({ redirect: pathname + search }).toString()}`}
    />
  );
}
