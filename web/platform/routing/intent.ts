import { matchRoutes, type RouteObject } from 'react-router';
import type { Screen } from './screen.tsx';

const INTENT_MS = 50;

function preload(routes: RouteObject[], url: URL): void {
  const match = matchRoutes(routes, url.pathname)?.at(-1);
  const handle = match?.route.handle as Screen['handle'] | undefined;
  // A failure is reported if the user does go there.
  handle?.preload(url, match?.params ?? {}).catch(() => {});
}

/** Starts loading a screen's code and data when a link to it is pointed at or focused for a moment. */
export function preloadOnIntent(routes: RouteObject[]): void {
  let timer: number | undefined;
  const onIntent = ({ target }: Event): void => {
    clearTimeout(timer);
    const link = target instanceof Element ? target.closest('a') : null;
    if (link?.origin !== location.origin || link.pathname === location.pathname) return;
    timer = window.setTimeout(() => preload(routes, new URL(link.href)), INTENT_MS);
  };
  document.addEventListener('pointerover', onIntent);
  document.addEventListener('focusin', onIntent);
}
