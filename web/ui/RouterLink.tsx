import type { ReactNode, Ref } from 'react';
import { Link, type LinkProps } from 'react-router';

/** The theme makes this the link of every MUI component, so `href` alone navigates within the app. */
export function RouterLink({
  href,
  ...props
}: Omit<LinkProps, 'to'> & { href: string; ref?: Ref<HTMLAnchorElement> }): ReactNode {
  return <Link to={href} {...props} />;
}
