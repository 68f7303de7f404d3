import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

export const smtpReply = (responseCode, message) =>
  Object.assign(new Error(message), { responseCode });

/**
 * A real SMTP server on loopback, which keeps what it is sent. Its `habits` may refuse a recipient, and
 * delay or refuse the answer to a mail that it has kept, by giving an `smtpReply`.
 */
export async function startSmtp(port = 0, received = [], habits = {}) {
  const server = new SMTPServer({
    authOptional: true,
    closeTimeout: 100,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    onRcptTo: ({ address }, _session, done) => done(habits.atRecipient?.(address)),
    onData(stream, _session, done) {
      simpleParser(stream)
        .then((mail) => received.push({ ...mail, arrivedAt: Date.now() }) && habits.atEnd?.(mail))
        .then((refusal) => done(refusal, 'Kept'), done);
    },
  });
  await new Promise((resolve) => server.listen(port, '127.0.0.1', resolve));
  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    received,
    habits,
    close: () => new Promise((resolve) => server.close(resolve)),
  };
}
