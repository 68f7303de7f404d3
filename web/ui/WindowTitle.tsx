import { createContext, type ReactNode, use } from 'react';

/** The alliance's name. It is unknown when the shell itself could not be loaded. */
export const SiteName = createContext<string | null>(null);

export function WindowTitle({ title }: { title: string }): ReactNode {
  const siteName = use(SiteName);
  return <title>{siteName ? `${title} · ${siteName}` : title}</title>;
}
