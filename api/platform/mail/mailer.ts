import { randomUUID } from 'node:crypto';
import type { Logger } from 'pino';
import { findBranding } from '../branding/queries.ts';
import { FinalFailure } from '../jobs/outcomes.ts';
import { requestIds } from '../request-id.ts';
import { type Letter, type Recipient, renderLetter } from './letter.ts';
import { insertCaughtMail } from './queries.ts';
import { type RateContext, spendMailAllowance, type Urgency } from './rate.ts';
import { finalRefusalCodeOf, openSmtp } from './smtp.ts';

export interface Mailer {
  /**
   * Call it once from a job, which is retried or postponed when the mail cannot go now. A recipient
   * whom the server refuses for good is a FinalFailure.
   */
  send(recipient: Recipient, letter: Letter, urgency?: Urgency): Promise<void>;
  close(): void;
}

export function createMailer(ctx: RateContext, log: Logger): Mailer {
  const { config, db } = ctx;
  const smtp = config.smtpUrl ? openSmtp(config.smtpUrl, log) : null;

  return {
    async send(recipient, letter, urgency = 'account') {
      await spendMailAllowance(ctx, urgency);
      const branding = await findBranding(db, config);
      const mail = {
        ...renderLetter(letter, recipient, { ...branding, publicUrl: config.publicUrl }),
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
      // From the job's id, so that a mailbox can tell a second try from a second mail.
      const messageId = `<${requestIds.getStore() ?? randomUUID()}@${new URL(config.publicUrl).hostname}>`;
      try {
        await smtp?.sendMail({
          ...mail,
          messageId,
          attachDataUrls: !!letter.picture,
          from: { name: branding.name, address: config.mailFrom },
        });
      } catch (cause) {
        const code = finalRefusalCodeOf(cause);
        if (!code) throw cause;
        throw new FinalFailure(`The mail server refused the recipient (${code})`, { cause });
      }
      if (config.isDemo) await insertCaughtMail(db, mail);
    },
    close: () => smtp?.close(),
  };
}
