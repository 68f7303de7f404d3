import type { SvgIcon } from '@mui/material';
import { useLocation } from 'react-router';
import type common from '#web/public/locales/en/common.json';

export interface Destination {
  href: string;
  page: keyof (typeof common)['pages'];
}

export interface Section {
  name?: keyof (typeof common)['navigation']['sections'];
  pages: Destination[];
}

export type PageIcons = Partial<Record<Destination['page'], typeof SvgIcon>>;

export const PUBLIC_PAGES: Destination[] = [
  { href: '/activities', page: 'activities' },
  { href: '/communities', page: 'communities' },
  { href: '/people', page: 'people' },
  { href: '/partners', page: 'partners' },
];

export const PERSONAL_PAGES: Destination[] = [
  { href: '/profile', page: 'profile' },
  { href: '/myActivities', page: 'myActivities' },
  { href: '/saved', page: 'saved' },
  { href: '/digitalWallet', page: 'digitalWallet' },
  { href: '/messages', page: 'messages' },
  { href: '/notifications', page: 'notifications' },
];

export const FOOTER_PAGES: Destination[] = [
  ...PUBLIC_PAGES,
  { href: '/verify', page: 'verify' },
  { href: '/articles', page: 'articles' },
  { href: '/guide', page: 'guide' },
  { href: '/faq', page: 'faq' },
  { href: '/support', page: 'support' },
  { href: '/contact', page: 'contact' },
  { href: '/privacy_policy', page: 'privacy' },
  { href: '/terms', page: 'terms' },
];

/** Pages that lie outside the path of the list that leads to them. */
const LISTED_UNDER = [
  ['/community/', '/communities/'],
  ['/posts/', '/communities/'],
  ['/dashboard/badges/', '/dashboard/activities/'],
  ['/dashboard/profile/', '/dashboard/users/'],
] as const;

/** The most specific of the destinations that the current page lies under. */
export function useCurrentHref(destinations: Destination[]): string | undefined {
  const { pathname } = useLocation();
  const path = LISTED_UNDER.find(([start]) => pathname.startsWith(start))?.[1] ?? `${pathname}/`;
  return destinations.findLast(({ href }) => path.startsWith(`${href}/`))?.href;
}
