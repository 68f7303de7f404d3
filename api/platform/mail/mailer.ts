import { createTransport } from 'nodemailer';
import { LOGO_PICTURE } from '#domain/site/logo.ts';
import { findBranding } from '../branding/queries.ts';
import type { ApiConfig } from '../config.ts';
import type { Db } from '../db/tables.ts';
import { type Letter, type Recipient, renderLetter } from './letter.ts';
import { insertCaughtMail } from './queries.ts';

export interface Mailer {
  /** Throws when the mail server does not take it, so call it from a job, which is retried. */
  send(recipient: Recipient, letter: Letter): Promise<void>;
  close(): void;
}

// The job queue does the retrying, so the pool does none.
const SMTP_DEFAULTS = {
  pool: true,
  maxRequeues: 0,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 20_000,
};

/** nodemailer reads its options from the address, where an operator can also change them. */
function withDefaults(smtpUrl: string): string {
  const url = new URL(smtpUrl);
  for (const [name, value] of Object.entries(SMTP_DEFAULTS)) {
    if (!url.searchParams.has(name)) url.searchParams.set(name, String(value));
  }
  return url.href;
}

export function createMailer(config: ApiConfig, db: Db): Mailer {
  const smtp = config.smtpUrl ? createTransport(withDefaults(config.smtpUrl)) : null;

  return {
    async send(recipient, letter) {
      const { name, colour, logoId } = await findBranding(db, config);
      // The id makes a mail service that keeps pictures fetch a new logo.
      const logoUrl = logoId && `${config.publicUrl}${LOGO_PICTURE.path}?v=${logoId}`;
      const mail = {
        ...renderLetter(letter, recipient, { name, colour, logoUrl }),
        to: recipient.email,
        headers: {
          'Content-Language': recipient.language,
          'Auto-Submitted': 'auto-generated',
          ...(letter.unsubscribe && {
            'List-Unsubscribe': `<${letter.unsubscribe.oneClickUrl}>`,
            'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          }),
        },
      };
      if (!smtp && !config.isDemo) throw new Error('Mail cannot be sent until SMTP_URL is set');
      await smtp?.sendMail({ ...mail, from: { name, address: config.mailFrom } });
      if (config.isDemo) await insertCaughtMail(db, mail);
    },
    close: () => smtp?.close(),
  };
}
