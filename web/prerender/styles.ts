import type { Prerendered } from '#common/first-load.ts';

const GLOBAL_STYLE = /<style data-emotion="css-global [^"]*">.*?<\/style>/gs;
const COMPONENT_STYLE = /<style data-emotion="css ([^"]*)">(.*?)<\/style>/gs;

/**
 * On a server, Emotion puts each rule before its first element, where it would upset selectors such
 * as `:first-child`. In the head and under their names, the client also need not make them again.
 */
export function gatherStyles(markup: string): Prerendered {
  const rules = new Map<string, string>();
  const html = markup
    .replaceAll(COMPONENT_STYLE, (_, names: string, css: string) => (rules.set(names, css), ''))
    .replaceAll(GLOBAL_STYLE, '');
  const [names, css] = [[...rules.keys()].join(' '), [...rules.values()].join('')];
  const globals = markup.match(GLOBAL_STYLE)?.join('') ?? '';
  return { html, styles: `${globals}<style data-emotion="css ${names}">${css}</style>` };
}
