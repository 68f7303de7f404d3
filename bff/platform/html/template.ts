import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  HELD_BACK,
  PRERENDERED,
  type Prerendered,
  SERVED_ANSWER,
  type ServedAnswer,
} from '#common/first-load.ts';
import { Markup, markup } from '#common/markup.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';

const DESCRIPTION = /<meta\s+name="description"[^>]*>/;
const TITLE = /<title>.*?<\/title>/s;
const SCRIPTS = /<script type="module"[^>]*><\/script>/g;
const ROOT = '<div id="root">';

/** Its links work at once. Its controls cannot until the client runs, so they take no input to lose. */
const WAITING_STYLE = new Markup(
  `#${PRERENDERED}{display:contents}#${PRERENDERED} :is([role=combobox],[role=button]){pointer-events:none}`,
);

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

/** Fills the client's one HTML page. `starter` is the script that runs a prerendered page's others. */
export function readTemplate(webDir: string, starter: string): (content: PageContent) => string {
  const template = readFileSync(join(webDir, 'index.html'), 'utf8');
  const scripts = new Markup(template.match(SCRIPTS)?.join('') ?? '');

  // Replacements are functions, because `$` means something in a replacement text.
  return ({ tags, answers, hints, prerendered }) => {
    const head = markup`${tags}${answers.map(answerElement)}`;
    const page = DESCRIPTION.test(tags.source) ? template.replace(DESCRIPTION, '') : template;
    if (!prerendered) return page.replace('</head>', (end) => hints.source + head.source + end);

    const { html, title, styles, language } = prerendered;
    const titled = title ? new Markup(title + head.source.replace(TITLE, '')) : head;
    const start = markup`${titled}${new Markup(styles)}<template id="${HELD_BACK}">${scripts}${hints}</template><script src="${starter}" data-language="${language}"></script>`;
    const body = markup`<style>${WAITING_STYLE}</style><fieldset id="${PRERENDERED}" role="none" lang="${language}" disabled>${new Markup(html)}</fieldset>`;
    return page
      .replaceAll(SCRIPTS, '')
      .replace(ROOT, (root) => root + body.source)
      .replace('</head>', (end) => start.source + end);
  };
}
