import loginQuery from '#web/__generated__/LoginPageQuery$parameters.ts';
import updateQuery from '#web/__generated__/UpdatePasswordPageQuery$parameters.ts';
import { linkSearch } from '#web/platform/routing/link-search.ts';
import { screen } from '#web/platform/routing/screen.tsx';
import { parseSearch } from '#web/platform/routing/search.ts';
import {
  type FeatureRoutes,
  toLoginIfSignedOut,
  unlessRedirected,
} from '#web/platform/routing/zones.ts';
import { storedTokens } from '#web/platform/session/tokens.ts';
import { confirmSearch, loginSearch, updatePasswordSearch } from './search.ts';

function pastLogin({ searchParams }: URL): string | null {
  if (!storedTokens()) return null;
  const { redirect, failure } = parseSearch(loginSearch, searchParams);
  // Someone who is signed in went to their university to link it.
  return failure && !redirect ? `/profile?tab=account&failure=${failure}` : redirect || '/';
}

export const accountRoutes: FeatureRoutes = {
  public: {
    login: unlessRedirected(
      screen({
        query: loginQuery,
        search: loginSearch,
        namespaces: ['accounts', 'federation'],
        page: async () => (await import('./LoginPage.tsx')).LoginPage,
      }),
      pastLogin,
    ),
    'confirm-account': screen({
      search: confirmSearch,
      namespaces: ['accounts'],
      page: async () => (await import('./ConfirmAccountPage.tsx')).ConfirmAccountPage,
    }),
    'confirm-address': screen({
      search: linkSearch,
      namespaces: ['accounts'],
      page: async () => (await import('./ConfirmAddressPage.tsx')).ConfirmAddressPage,
    }),
    'reset-password': unlessRedirected(
      screen({
        search: linkSearch,
        namespaces: ['accounts'],
        page: async () => (await import('./ResetPasswordPage.tsx')).ResetPasswordPage,
      }),
      ({ searchParams }) =>
        parseSearch(linkSearch, searchParams).token ? null : '/login?form=forgot',
    ),
    'update-password': unlessRedirected(
      screen({
        query: updateQuery,
        search: updatePasswordSearch,
        namespaces: ['accounts'],
        page: async () => (await import('./UpdatePasswordPage.tsx')).UpdatePasswordPage,
      }),
      toLoginIfSignedOut,
    ),
  },
};
