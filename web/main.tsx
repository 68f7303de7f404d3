import i18next from 'i18next';
import { startTransition, StrictMode, Suspense } from 'react';
import '@fontsource-variable/plus-jakarta-sans';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { followScheme } from './platform/colour-scheme.ts';
import { showToast } from './platform/commands/notices.ts';
import { startTranslations } from './platform/i18n/setup.ts';
import { RequestError } from './platform/request-error.ts';
import { preloadOnIntent } from './platform/routing/intent.ts';
import { keyFirstScroll } from './platform/routing/scroll.ts';
import { firstScreenLoaded, keepReadersPlace } from './platform/routing/take-over.ts';
import { hasSignInEnded, onSessionChange } from './platform/session/tokens.ts';
import { routes } from './routes.tsx';
import { TextsFailed } from './ui/TextsFailed.tsx';
import { Themed } from './ui/Themed.tsx';

/** A failed request has been put into words for the user, and is no fault of the client's. */
function onCaughtError(error: unknown): void {
  if (!(error instanceof RequestError)) console.error(error);
}

async function start(): Promise<void> {
  const root = document.getElementById('root') as HTMLElement;
  keepReadersPlace(root);
  keyFirstScroll(root);
  followScheme();
  startTranslations();
  const router = createBrowserRouter(routes);
  preloadOnIntent(routes);
  // Running the loaders again applies the guards, which is all that signing in or out has to do.
  onSessionChange(async () => {
    await router.revalidate();
    // The sign-in page says so itself.
    if (hasSignInEnded() && router.state.location.pathname !== '/login')
      showToast('error', i18next.t('signInEnded'));
  });

  const [{ createRoot }] = await Promise.all([import('./renderer.ts'), firstScreenLoaded(router)]);
  // A transition is drawn in slices, between which a prerendered page can answer its reader.
  startTransition(() =>
    createRoot(root, { onCaughtError }).render(
      <StrictMode>
        <Themed>
          <TextsFailed />
          <Suspense>
            <RouterProvider router={router} />
          </Suspense>
        </Themed>
      </StrictMode>,
    ),
  );
}

// In a task of its own, because running the modules has already been a long one.
setTimeout(() => void start());
