import type { NonIndexRouteObject } from 'react-router';
import shellQuery from '#web/__generated__/ShellQuery$parameters.ts';
import { SHELL_NAMESPACES } from '#web/platform/i18n/namespaces.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import { storedTokens } from '#web/platform/session/tokens.ts';
import { Shell } from './Shell.tsx';

export const shell: NonIndexRouteObject = {
  ...screen({
    query: shellQuery,
    namespaces: SHELL_NAMESPACES,
    page: async () => Shell,
    extras: async () => (storedTokens() ? import('./ViewerControls.tsx') : {}),
  }),
  id: 'shell',
  HydrateFallback: () => null,
};

export const personalLayout: NonIndexRouteObject = {
  lazy: async () => ({ Component: (await import('./PersonalLayout.tsx')).PersonalLayout }),
};

export const dashboardLayout: NonIndexRouteObject = {
  lazy: async () => ({ Component: (await import('./DashboardLayout.tsx')).DashboardLayout }),
};
