import { loadSite } from '#bff/platform/context.ts';
import type { HeadPart } from '#bff/platform/html/visit.ts';
import { type Markup, markup } from '#common/markup.ts';
import { PREVIEW_SIZE, previewPath, WHOLE_SITE } from '#domain/sharing/previews.ts';
import { subjectOf } from './subjects.ts';

const DESCRIPTION_LENGTH = 300;
/** Their addresses are for passing on, but they name a person, who has not asked to be searchable. */
const PERSONAL_PAGES = /^\/(badge|profile)\//i;

function shortened(text: string): string {
  const characters = Array.from(text.replace(/\s+/g, ' '));
  return characters.length > DESCRIPTION_LENGTH
    ? `${characters.slice(0, DESCRIPTION_LENGTH - 1).join('')}…`
    : characters.join('');
}

/** Keeps search engines from listing a page. */
export function searchEngineRule(address: string): Markup | null {
  return PERSONAL_PAGES.test(address) ? markup`<meta name="robots" content="noindex">` : null;
}

/** Open Graph and Twitter card tags: the item's own, or else the alliance's. */
export function linkPreview(publicUrl: string): HeadPart {
  return async (visit) => {
    const [site, subject] = await Promise.all([loadSite(visit.ctx), subjectOf(visit)]);
    const description = shortened(
      subject?.description || `Communities, activities and verifiable badges of ${site.name}.`,
    );
    // Other addresses can hold tokens, or name something that is hidden.
    const address = subject && publicUrl + visit.path;
    const openGraph = {
      type: 'website',
      site_name: site.name,
      title: subject?.title ?? site.name,
      description,
      ...(address && { url: address }),
      image: publicUrl + previewPath(subject?.id ?? WHOLE_SITE),
      'image:type': 'image/jpeg',
      'image:width': PREVIEW_SIZE.width,
      'image:height': PREVIEW_SIZE.height,
    };
    const { title, image } = openGraph;
    const twitter = { card: 'summary_large_image', title, description, image };

    return markup`${[
      markup`<title>${subject ? `${title} · ${site.name}` : site.name}</title>`,
      markup`<meta name="description" content="${description}">`,
      address ? markup`<link rel="canonical" href="${address}">` : null,
      subject?.pictureUrl
        ? markup`<link rel="preload" fetchpriority="high" as="image" href="${subject.pictureUrl}">`
        : null,
      Object.entries(openGraph).map(
        ([name, content]) => markup`<meta property="og:${name}" content="${content}">`,
      ),
      Object.entries(twitter).map(
        ([name, content]) => markup`<meta name="twitter:${name}" content="${content}">`,
      ),
    ]}`;
  };
}
