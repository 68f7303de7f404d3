import '@fontsource-variable/plus-jakarta-sans';
import { startTransition, StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { startTranslations } from './platform/i18n/setup.ts';
import { preloadOnIntent } from './platform/routing/intent.ts';
import { dropServedTagsOnLeaving } from './platform/routing/served-tags.ts';
import { firstScreenLoaded, keepReadersPlace } from './platform/routing/take-over.ts';
import { onSessionChange } from './platform/session/tokens.ts';
import { routes } from './routes.tsx';
import { Themed } from './ui/Themed.tsx';

startTranslations();
const router = createBrowserRouter(routes);
preloadOnIntent(routes);
dropServedTagsOnLeaving(router);
// Running the loaders again applies the guards, which is all that signing in or out has to do.
onSessionChange(() => void router.revalidate());

const root = document.getElementById('root') as HTMLElement;
keepReadersPlace(root);

const app = (
  <StrictMode>
    <Themed>
      <Suspense>
        <RouterProvider router={router} />
      </Suspense>
    </Themed>
  </StrictMode>
);
// As a transition, the work is done in slices, between which the page can scroll and follow links.
void firstScreenLoaded(router).then(() => startTransition(() => createRoot(root).render(app)));
