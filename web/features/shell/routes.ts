import type { NonIndexRouteObject } from 'react-router';
import shellQuery from '#web/__generated__/ShellQuery$parameters.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import { Shell } from './Shell.tsx';

export const shell: NonIndexRouteObject = {
  ...screen({ query: shellQuery, page: async () => Shell }),
  HydrateFallback: () => null,
};

export const personalLayout: NonIndexRouteObject = {
  lazy: async () => ({ Component: (await import('./PersonalLayout.tsx')).PersonalLayout }),
};

export const dashboardLayout: NonIndexRouteObject = {
  lazy: async () => ({ Component: (await import('./DashboardLayout.tsx')).DashboardLayout }),
};
