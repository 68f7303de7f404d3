import { translator } from '#api/platform/i18n.ts';
import { labelOf } from '#api/platform/spreadsheets/labels.ts';
import { type Markup, markup } from '#common/markup.ts';
import type { Activity } from '#domain/activities/contract.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { type Instant, writtenDate } from '#domain/platform/time.ts';
import type { Entry, Listing } from './listing.ts';

/** XML has no way to write these two, which a text may hold. */
const NOT_IN_XML = /[\uFFFE\uFFFF]/g;

const latestOf = (moments: (Instant | null)[]): Instant | undefined =>
  moments
    .filter((each) => each !== null)
    .toSorted()
    .at(-1);

const updatedAt = ({ createdAt, publishedAt, amendedAt, cancelledAt }: Activity): Instant =>
  latestOf([publishedAt, amendedAt, cancelledAt]) ?? createdAt;

/** It leaves out what the clock changes, since a reader keeps an entry until it is updated. */
function entryOf(
  { activity, url, provider, facts, standing }: Entry,
  language: UiLanguage,
): Markup {
  const { title, offerType, cancelledAt, offerEndDate } = activity;
  const deadline = translator('syndication', language)('status.Open', {
    closes: writtenDate(offerEndDate ?? ''),
  });
  const summary = [
    activity.shortDescription,
    [...facts, cancelledAt ? standing : deadline].join(' · '),
  ];
  return markup`<entry>
<id>${url}</id>
<title type="text">${title}</title>
<link rel="alternate" type="text/html" href="${url}"/>
<published>${activity.publishedAt}</published>
<updated>${updatedAt(activity)}</updated>
<author><name>${provider}</name></author>
${offerType && markup`<category term="${offerType}" label="${labelOf(language, 'offerType', offerType)}"/>`}
<summary type="text">${summary.join('\n\n')}</summary>
</entry>
`;
}

export function atomFeed({ site, language, entries, links }: Listing, now: Instant): string {
  const link = (rel: string, type: string, href?: string): Markup | null =>
    href ? markup`<link rel="${rel}" type="${type}" href="${href}"/>\n` : null;
  const ofFeed = (['self', 'previous', 'next'] as const).map((rel) =>
    link(rel, 'application/atom+xml', links[rel]),
  );
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom" xml:lang="${language}">
<id>${links.finder}</id>
<title type="text">${translator('syndication', language)('title', { name: site.name })}</title>
<updated>${latestOf(entries.map(({ activity }) => updatedAt(activity))) ?? now}</updated>
<author><name>${site.name}</name></author>
${[link('alternate', 'text/html', links.finder), ofFeed, entries.map((each) => entryOf(each, language))]}</feed>
`.source.replace(NOT_IN_XML, '\uFFFD');
}
