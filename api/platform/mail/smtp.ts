import { createTransport, type Transporter } from 'nodemailer';
import type { Logger } from 'pino';
import { MINUTE } from '#domain/platform/time.ts';

const DEFAULTS = {
  pool: true,
  // As many as Microsoft 365 allows.
  maxConnections: 3,
  // The job queue does the retrying.
  maxRequeues: 0,
  connectionTimeout: 10_000,
  // RFC 5321, 4.5.3.2. Giving up sooner on a server that then delivers sends the mail twice.
  greetingTimeout: 5 * MINUTE,
  socketTimeout: 10 * MINUTE,
};

const SIGN_IN_REQUIRED = 530;

/** nodemailer reads its options from the address, where an operator can also change them. */
export function openSmtp(smtpUrl: string, log: Logger): Transporter {
  const url = new URL(smtpUrl);
  const { searchParams: options } = url;
  for (const [name, value] of Object.entries(DEFAULTS)) {
    if (!options.has(name)) options.set(name, String(value));
  }
  const hasTls = url.protocol === 'smtps:' || options.get('requireTLS') === 'true';
  if (url.password && !hasTls)
    log.warn(
      'The mail password could be sent without TLS. Add ?requireTLS=true to SMTP_URL, or use smtps://.',
    );
  return createTransport(url.href);
}

/** The code with which a server has refused the recipient for good, if that is what the error says. */
export function finalRefusalCodeOf(error: unknown): number | null {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  const isFinal = command === 'RCPT TO' && responseCode >= 500 && responseCode !== SIGN_IN_REQUIRED;
  return isFinal ? responseCode : null;
}
