import type { UiLanguage } from '#domain/platform/languages.ts';

/** What a screen asks for when it is opened without search values. */
export interface ScreenNeeds {
  /** The addresses of its code, beyond what every page has. */
  scripts: string[];
  /** More of its code, which other search values may not need. */
  extraScripts: string[];
  namespaces: string[];
  /** A persisted query. A variable whose value is `:id` takes that part of the path. */
  query?: { id: string; variables: Record<string, unknown> };
  /** The search values that it reads, any of which may change the variables. */
  searchNames: string[];
  isPrerendered: boolean;
}

/** The build writes this from the client's routes, so that the BFF can send ahead what a page needs. */
export interface FirstLoadPlan {
  font: string;
  /** The script that a prerendered page runs first. */
  starter: string;
  shell: ScreenNeeds;
  /** The public screens by path, such as `/activities/:id`. */
  screens: Record<string, ScreenNeeds>;
}

export const FIRST_LOAD_FILE = 'first-load.json';

/** A visitor's result for a query, carried by the HTML in an element of this class. */
export const SERVED_ANSWER = 'served-answer';

export interface ServedAnswer {
  id: string;
  variables: object;
  data: Record<string, unknown>;
}

/** The element that holds the server's rendering of a page, until the client replaces it. */
export const PRERENDERED = 'prerendered';
/** The template that holds a prerendered page's scripts, until the page has been painted. */
export const HELD_BACK = 'held-back';

export interface PrerenderRequest {
  path: string;
  language: UiLanguage;
  /** The shell's and the screen's. */
  answers: ServedAnswer[];
}

export interface Prerendered {
  html: string;
  /** A `title` element, if the screen has one. */
  title?: string;
  /** A `style` element for the head, whose rules the client goes on using. */
  styles: string;
}

export type PrerenderReply = { page: Prerendered | null } | { error: unknown };
