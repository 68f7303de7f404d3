import i18next from 'i18next';
import { startTransition } from 'react';
import '@fontsource-variable/plus-jakarta-sans';
import { createBrowserRouter, type HydrationState } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { PRERENDERED } from '#common/first-load.ts';
import { App } from './App.tsx';
import { followScheme } from './platform/colour-scheme.ts';
import { showToast } from './platform/commands/notices.ts';
import { startTranslations } from './platform/i18n/setup.ts';
import { RequestError } from './platform/request-error.ts';
import { preloadOnIntent } from './platform/routing/intent.ts';
import { screensAt } from './platform/routing/screens-at.ts';
import { keyFirstScroll } from './platform/routing/scroll.ts';
import { isServedDataUsable } from './platform/session/served-data.ts';
import { hasSignInEnded, onSessionChange } from './platform/session/tokens.ts';
import { routes } from './routes.tsx';
import './ui/stand-in-fonts.css';

/** A failed request has been put into words for the user, and is no fault of the client's. */
function onCaughtError(error: unknown): void {
  if (!(error instanceof RequestError)) console.error(error);
}

/** The starter has set the page's language to its reader's. */
const isDrawnForReader = (root: HTMLElement): boolean =>
  isServedDataUsable() && root.getAttribute(PRERENDERED) === document.documentElement.lang;

/** What the server drew the page from. The answers came with the HTML. */
async function loadServedPage(): Promise<HydrationState | undefined> {
  const url = new URL(location.href);
  const loading = screensAt(routes, url).map(
    async ({ id, preload, params }) => [id, await preload(url, params)] as const,
  );
  // After a failure the router loads it again, and shows what is wrong.
  return Promise.all(loading).then(
    (loaded) => ({ loaderData: Object.fromEntries(loaded) }),
    () => undefined,
  );
}

async function start(): Promise<void> {
  const root = document.getElementById('root') as HTMLElement;
  keyFirstScroll(root);
  followScheme();
  const isDrawn = isDrawnForReader(root);
  startTranslations({ isDrawn });
  const rendering = import('./renderer.ts');
  const hydrationData = isDrawn ? await loadServedPage() : undefined;
  const router = createBrowserRouter(routes, { hydrationData });
  preloadOnIntent(routes);
  // Running the loaders again applies the guards, which is all that signing in or out has to do.
  onSessionChange(async () => {
    await router.revalidate();
    // The sign-in page says so itself.
    if (hasSignInEnded() && router.state.location.pathname !== '/login')
      showToast('error', i18next.t('signInEnded'));
  });

  const { createRoot, hydrateRoot } = await rendering;
  const app = (
    <App>
      <RouterProvider router={router} />
    </App>
  );
  // A transition is drawn in slices, between which the page can answer its reader.
  startTransition(() => {
    if (hydrationData) hydrateRoot(root, app, { onCaughtError });
    else createRoot(root, { onCaughtError }).render(app);
  });
}

// In a task of its own, because running the modules has already been a long one.
setTimeout(() => void start());
