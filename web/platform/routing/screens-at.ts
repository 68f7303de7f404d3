import { matchRoutes, type Params, type RouteObject } from 'react-router';
import type { Screen } from './screen.tsx';

type MatchedScreen = Screen['handle'] & { id: string; params: Params };

/** The shell and the screen that an address leads to, the outer first. */
export function screensAt(routes: RouteObject[], url: URL): MatchedScreen[] {
  return (matchRoutes(routes, url.pathname) ?? []).flatMap(
    ({ route: { id = '', handle }, params }) =>
      handle ? { ...(handle as Screen['handle']), id, params } : [],
  );
}
