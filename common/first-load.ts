import type { UiLanguage } from '#domain/platform/languages.ts';

/** Vite's lists of what it built from each source file, under the built client's folder. */
export const MANIFESTS = { client: '.vite/client.json', starter: '.vite/starter.json' };

/** A visitor's result for a query, carried by the HTML in an element of this class. */
export const SERVED_ANSWER = 'served-answer';

/** The root has this attribute while what it shows is the server's drawing alone. */
export const PRERENDERED = 'data-prerendered';

export interface PersistedQuery {
  id: string;
  variables: object;
}

export interface ServedAnswer extends PersistedQuery {
  data: Record<string, unknown>;
}

/** What the client will ask for at an address. */
export interface PageNeeds {
  /** The components that it loads on demand. Each one's file has its name. */
  components: string[];
  namespaces: string[];
  queries: PersistedQuery[];
  /** Whether the page can be drawn from their answers. */
  isPrerendered: boolean;
}

export interface Prerendered {
  html: string;
  /** A `title` element, if the screen has one. */
  title?: string;
  /** `style` elements for the head, whose rules the client goes on using. */
  styles: string;
}

/** What the BFF asks of the thread that runs the client's code. An address is a path with its search. */
export interface Prerendering {
  needsOf(address: string, language: UiLanguage): Promise<PageNeeds>;
  render(address: string, language: UiLanguage, answers: ServedAnswer[]): Promise<Prerendered>;
}

export type PrerenderRequest = {
  [Task in keyof Prerendering]: { task: Task; inputs: Parameters<Prerendering[Task]> };
}[keyof Prerendering];

export type PrerenderReply = { result: unknown } | { error: unknown };
