import { type ReactNode, StrictMode, Suspense, useLayoutEffect } from 'react';
import { PRERENDERED } from '#common/first-load.ts';
import { TextsFailed } from './ui/TextsFailed.tsx';
import { Themed } from './ui/Themed.tsx';

function Started(): ReactNode {
  useLayoutEffect(() => document.getElementById('root')?.removeAttribute(PRERENDERED), []);
  return null;
}

/** What stands around the router, alike on the server and in the browser. */
export function App({ children }: { children: ReactNode }): ReactNode {
  return (
    <StrictMode>
      <Themed>
        <TextsFailed />
        <Suspense>
          {children}
          <Started />
        </Suspense>
      </Themed>
    </StrictMode>
  );
}
