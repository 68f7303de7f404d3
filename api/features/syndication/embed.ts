import { translator } from '#api/platform/i18n.ts';
import { Markup, markup } from '#common/markup.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import type { Entry, Listing } from './listing.ts';

const STYLE = new Markup(`
*{box-sizing:border-box}
body{margin:0;padding:12px;background:#fff;color:#1c2030;font:15px/1.45 system-ui,sans-serif;overflow-wrap:anywhere}
h1{margin:0 0 12px;font-size:1.1em}
h2,p{margin:0 0 4px}
h2{font-size:1.05em}
a{color:var(--colour)}
ul{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(320px,100%),1fr));gap:12px;margin:0;padding:0;list-style:none}
li{position:relative;display:flex;align-items:start;gap:14px;padding:14px;border:1px solid #d9dce6;border-radius:12px}
li:hover,li:focus-within{border-color:var(--colour)}
li a{color:inherit;text-decoration:none}
li a::after{content:"";position:absolute;inset:0}
.day{flex:none;width:52px;padding:6px 0;border-radius:10px;background:var(--colour);color:#fff;font-size:12px;text-align:center}
.day b{display:block;font-size:20px;line-height:1.1}
.quiet{color:#565c70;font-size:.9em}
.standing{margin:6px 0 0;color:var(--colour);font-size:.9em;font-weight:600}
nav{display:flex;flex-wrap:wrap;gap:4px 20px;margin-top:10px}
nav a{padding:6px 0}
nav a:last-child{margin-left:auto}`);

function page(
  { language, colour, title }: { language: UiLanguage; colour: string; title: string },
  content: Markup,
): string {
  return markup`<!doctype html>
<html lang="${language}" style="--colour:${colour}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="robots" content="noindex">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body><main><h1>${title}</h1>${content}</main></body>
</html>
`.source;
}

function card({ activity, url, provider, facts, standing }: Entry, language: UiLanguage): Markup {
  const start = new Date(activity.periodStartDate ?? activity.createdAt);
  const month = start.toLocaleDateString(language, { month: 'short', timeZone: 'UTC' });
  return markup`<li>
<div class="day" aria-hidden="true"><b>${start.getUTCDate()}</b>${month}</div>
<div>
<h2><a href="${url}" target="_blank" rel="noopener">${activity.title}</a></h2>
<p class="quiet">${[provider, ...facts].join(' · ')}</p>
<p>${activity.shortDescription}</p>
<p class="standing">${standing}</p>
</div>
</li>
`;
}

/** It has no script, picture or font, and its links leave the frame, but for those that turn its pages. */
export function embedPage(
  { site, language, entries, links }: Listing,
  colour = site.colour,
): string {
  const t = translator('syndication', language);
  const turn = (rel: string, text: string, address?: string): Markup | null =>
    address ? markup`<a rel="${rel}" href="${new URL(address).search || '?'}">${text}</a>` : null;
  const list =
    entries.length > 0
      ? markup`<ul>${entries.map((each) => card(each, language))}</ul>`
      : markup`<p>${t('empty')}</p>`;
  return page(
    { language, colour, title: t('title', { name: site.name }) },
    markup`${list}<nav aria-label="${t('pages')}">
${turn('prev', t('previous'), links.previous)}${turn('next', t('next'), links.next)}
<a href="${links.finder}" target="_blank" rel="noopener">${t('all', { name: site.name })}</a>
</nav>`,
  );
}

export function refusalPage(language: UiLanguage, reason: string): string {
  const title = translator('syndication', language)('refused');
  return page({ language, colour: 'currentColor', title }, markup`<p>${reason}</p>`);
}
