import { useInBrowser } from '../useInBrowser.ts';

const ownZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** For a component of a prerendered page that shows an instant. The server does not know where its reader is. */
export const useReaderZone = (): string => useInBrowser(() => ownZone, 'UTC');
