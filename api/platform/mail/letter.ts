import { type Markup, markup } from '#common/markup.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { statementIn } from '#domain/site/funding.ts';
import { FUNDER_PICTURE, LOGO_PICTURE } from '#domain/site/logo.ts';
import type { Branding } from '../branding/queries.ts';
import { type TextKey, translator } from '../i18n.ts';
import { linkedHtmlOf } from './rich-text.ts';

interface Link {
  label: string;
  url: string;
}

/** What a mail says. Every string in it is plain text. */
export interface Letter {
  subject: string;
  paragraphs: string[];
  /** Follows the paragraphs, in a form for each part of the mail. */
  richText?: { text: string; html: Markup };
  /** It travels inside the mail, so it shows without a connection. */
  picture?: { dataUrl: string; caption: string };
  links?: Link[];
  action: Link;
  /** The page that stops such mail, and the address that does so in one POST. */
  unsubscribe?: { pageUrl: string; oneClickUrl: string };
}

export interface Recipient {
  email: string;
  name: string;
  language: UiLanguage;
}

/** A letter of the mail catalogue, with the address of its one link. */
export function standardLetter(
  name: TextKey<'mail', 'letters'>,
  language: UiLanguage,
  url: string,
): Letter {
  const t = translator('mail', language);
  return {
    subject: t(`letters.${name}.subject`),
    paragraphs: t(`letters.${name}.body`).split('\n\n'),
    action: { label: t(`letters.${name}.action`), url },
  };
}

/** At half its size, for sharp screens. The id makes a mail service that keeps pictures fetch a new one. */
function pictureOf(
  { path, width, height }: typeof LOGO_PICTURE | typeof FUNDER_PICTURE,
  fileId: string | null,
  publicUrl: string,
): Markup | null {
  if (!fileId) return null;
  return markup`<p style="margin:0 0 8px;text-align:center"><img src="${publicUrl}${path}?v=${fileId}" alt="" width="${width / 2}" height="${height / 2}"></p>`;
}

export function renderLetter(
  { subject, paragraphs, richText, picture, links = [], action, unsubscribe }: Letter,
  { name, language }: Recipient,
  brand: Branding & { publicUrl: string },
): { subject: string; text: string; html: string } {
  const t = translator('mail', language);
  const body = [name ? t('greeting', { name }) : t('greetingUnnamed'), ...paragraphs];
  const footer = unsubscribe ? [{ label: t('unsubscribe'), url: unsubscribe.pageUrl }] : [];
  const statement = statementIn(language, brand.fundingStatement);
  const page = markup`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><title>${subject}</title></head>
<body style="margin:0;padding:24px;background:#f5f6fa;color:#1a1f36;font:16px/1.55 system-ui,sans-serif">
<div style="max-width:560px;margin:auto;padding:32px;background:#fff;border-radius:12px">
${pictureOf(LOGO_PICTURE, brand.logoId, brand.publicUrl)}
<p style="margin-top:0;text-align:${brand.logoId ? 'center' : 'left'};color:${brand.colour};font-size:18px;font-weight:700">${brand.name}</p>
${body.map((paragraph) => markup`<p>${linkedHtmlOf(paragraph)}</p>`)}
${richText?.html ?? null}
${picture ? markup`<p>${picture.caption}<br><img src="${picture.dataUrl}" alt="QR"></p>` : null}
${links.map(({ label, url }) => markup`<p><a href="${url}" style="color:${brand.colour}">${label}</a></p>`)}
<p style="margin:28px 0 0"><a href="${action.url}" style="display:inline-block;padding:12px 22px;background:${brand.colour};color:#fff;border-radius:8px;font-weight:600;text-decoration:none">${action.label}</a></p>
${footer.map(({ label, url }) => markup`<p style="margin:28px 0 0;font-size:13px"><a href="${url}" style="color:#535a78">${label}</a></p>`)}
</div>
<div style="max-width:560px;margin:16px auto 0;color:#535a78;font-size:12px;text-align:center">${pictureOf(FUNDER_PICTURE, brand.funderEmblemId, brand.publicUrl)}${statement}</div>
</body></html>`;

  const written = ({ label, url }: Link): string => `${label}: ${url}`;
  return {
    subject,
    text: [
      ...body,
      ...(richText ? [richText.text] : []),
      ...[...links, action].map(written),
      brand.name,
      ...footer.map(written),
      ...(statement ? [statement] : []),
    ].join('\n\n'),
    html: page.source,
  };
}
