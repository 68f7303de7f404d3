import type { UiLanguage } from '#domain/platform/vocabulary.ts';
import { markup } from '../markup.ts';

/** What a mail says. Everything in it is plain text. */
export interface Letter {
  subject: string;
  paragraphs: string[];
  action: { label: string; url: string };
}

/** A letter in each language, given the address of its one link. */
export type Wording = Record<UiLanguage, (url: string) => Letter>;

export interface Recipient {
  email: string;
  name: string;
  language: UiLanguage;
}

const GREETING: Record<UiLanguage, (name: string) => string> = {
  en: (name) => `Hello ${name},`,
  ro: (name) => `Bună, ${name},`,
};

export function renderLetter(
  { subject, paragraphs, action }: Letter,
  { name, language }: Recipient,
  allianceName: string,
): { subject: string; text: string; html: string } {
  const body = [GREETING[language](name), ...paragraphs];
  const page = markup`<!doctype html>
<html lang="${language}"><head><meta charset="utf-8"><title>${subject}</title></head>
<body style="margin:0;padding:24px;background:#f5f6fa;color:#1a1f36;font:16px/1.55 system-ui,sans-serif">
<div style="max-width:560px;margin:auto;padding:32px;background:#fff;border-radius:12px">
<p style="margin-top:0;color:#2f43c4;font-size:18px;font-weight:700">${allianceName}</p>
${body.map((paragraph) => markup`<p style="white-space:pre-line">${paragraph}</p>`)}
<p style="margin:28px 0 0"><a href="${action.url}" style="display:inline-block;padding:12px 22px;background:#2f43c4;color:#fff;border-radius:8px;font-weight:600;text-decoration:none">${action.label}</a></p>
</div></body></html>`;

  return {
    subject,
    text: [...body, `${action.label}: ${action.url}`, allianceName].join('\n\n'),
    html: page.source,
  };
}
