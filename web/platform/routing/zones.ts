import { type LoaderFunctionArgs, redirect, type RouteObject } from 'react-router';
import { storedTokens } from '../session/tokens.ts';
import type { Screen } from './screen.tsx';

type Zone = 'public' | 'personal' | 'dashboard';

/** A feature's screens by zone and path. Dashboard paths are relative to `/dashboard`. */
export type FeatureRoutes = Partial<Record<Zone, Record<string, Screen>>>;

export function loginAddress({ pathname, search }: { pathname: string; search: string }): string {
  return `/login?${new URLSearchParams({ redirect: pathname + search }).toString()}`;
}

/** Loads a screen only when `elsewhere` gives no other address to go to. */
export function unlessRedirected(screen: Screen, elsewhere: (url: URL) => string | null): Screen {
  return {
    ...screen,
    async loader(call: LoaderFunctionArgs) {
      const address = elsewhere(new URL(call.request.url));
      return address === null ? screen.loader(call) : redirect(address);
    },
  };
}

export const toLoginIfSignedOut = (url: URL): string | null =>
  storedTokens() ? null : loginAddress(url);

export function routesOfZone(features: FeatureRoutes[], zone: Zone): RouteObject[] {
  return features
    .flatMap((feature) => Object.entries(feature[zone] ?? {}))
    .map(([path, screen]) => ({
      ...(zone === 'public' ? screen : unlessRedirected(screen, toLoginIfSignedOut)),
      id: `${zone}/${path}`,
      ...(path === '' ? { index: true } : { path }),
    }));
}
