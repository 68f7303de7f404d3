import '@fontsource-variable/plus-jakarta-sans';
import { CssBaseline, ThemeProvider } from '@mui/material';
import { StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { startTranslations } from './platform/i18n/setup.ts';
import { preloadOnIntent } from './platform/routing/intent.ts';
import { dropServedTagsOnLeaving } from './platform/routing/served-tags.ts';
import { onSessionChange } from './platform/session/tokens.ts';
import { routes } from './routes.tsx';
import { theme } from './ui/theme.ts';

startTranslations();
const router = createBrowserRouter(routes);
preloadOnIntent(routes);
dropServedTagsOnLeaving(router);
// Running the loaders again applies the guards, which is all that signing in or out has to do.
onSessionChange(() => void router.revalidate());

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <ThemeProvider theme={theme}>
      <CssBaseline enableColorScheme />
      <Suspense>
        <RouterProvider router={router} />
      </Suspense>
    </ThemeProvider>
  </StrictMode>,
);
