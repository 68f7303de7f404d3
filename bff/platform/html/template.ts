import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  PRERENDERED,
  type Prerendered,
  SERVED_ANSWER,
  type ServedAnswer,
} from '#common/first-load.ts';
import { Markup, markup } from '#common/markup.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';

const DESCRIPTION = /<meta\s+name="description"[^>]*>/;
const TITLE = /<title>.*?<\/title>/s;
const FIRST_SCRIPT = '<script type="module"';
const ROOT = '<div id="root">';

/** The element is data, which never runs. Without a `<`, nothing in it can end it early. */
function answerElement(answer: ServedAnswer): Markup {
  const json = new Markup(JSON.stringify(answer).replaceAll('<', String.raw`\u003c`));
  return markup`<script type="application/json" class="${SERVED_ANSWER}">${json}</script>`;
}

export interface PageContent {
  tags: Markup;
  answers: ServedAnswer[];
  /** Names the files that the client will ask for. */
  hints: Markup;
  prerendered?: (Prerendered & { language: UiLanguage }) | null;
}

/** Fills the client's one HTML page. `starter` is the script that a prerendered page runs first. */
export function readTemplate(webDir: string, starter: string): (content: PageContent) => string {
  const template = readFileSync(join(webDir, 'index.html'), 'utf8');

  // Replacements are functions, because `$` means something in a replacement text.
  return ({ tags, answers, hints, prerendered }) => {
    const page = (
      DESCRIPTION.test(tags.source) ? template.replace(DESCRIPTION, '') : template
    ).replace('</body>', (end) => markup`${answers.map(answerElement)}`.source + end);
    if (!prerendered) return page.replace('</head>', (end) => tags.source + hints.source + end);

    const { html, title, styles, language } = prerendered;
    const titled = title ? title + tags.source.replace(TITLE, '') : tags.source;
    // The first paint waits for it, so it must be asked for before the client's own files.
    const start = markup`<script src="${starter}"></script>`.source;
    return page
      .replace(
        ROOT,
        () => markup`<div id="root" ${new Markup(PRERENDERED)}="${language}">`.source + html,
      )
      .replace(FIRST_SCRIPT, (script) => start + script)
      .replace('</head>', (end) => titled + hints.source + styles + end);
  };
}
