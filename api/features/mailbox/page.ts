import type { CaughtMail } from '#api/platform/mail/queries.ts';
import { type Markup, markup } from '#common/markup.ts';

function withLinks(text: string): (string | Markup)[] {
  return text
    .split(/(https?:\/\/\S+)/)
    .map((part, index) => (index % 2 === 1 ? markup`<a href="${part}">${part}</a>` : part));
}

function card({ to, subject, text }: CaughtMail): Markup {
  return markup`<article><h2>${subject}</h2><p><b>To:</b> ${to}</p><pre>${withLinks(text)}</pre></article>`;
}

export function mailboxPage(mails: CaughtMail[]): string {
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Demo mailbox</title>
<style>
  :root { color-scheme: light dark }
  body { max-width: 760px; margin: auto; padding: 16px; font: 16px/1.5 system-ui, sans-serif }
  article { margin: 16px 0; padding: 0 20px; border: 1px solid #8886; border-radius: 12px }
  h2 { font-size: 18px }
  pre { font: inherit; white-space: pre-wrap; overflow-wrap: anywhere }
</style></head>
<body><main><h1>Demo mailbox</h1>
<p>The mail that the demo has caught, newest first. <a href="/">Back to the campus</a></p>
${mails.length === 0 ? markup`<p>No mail yet.</p>` : mails.map(card)}
</main></body></html>`.source;
}
