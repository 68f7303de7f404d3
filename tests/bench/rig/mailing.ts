import { newsletterEndpoints } from '#domain/newsletters/contract.ts';
import { startSmtp } from '#tests/support/smtp.ts';

/** Measures a seeded alliance that has an SMTP server to write to. */
export async function withMail(rig, measure, scale = 1) {
  const smtp = await startSmtp();
  try {
    return await measure(await rig.serve(scale, { SMTP_URL: smtp.url }), smtp);
  } finally {
    await rig.stopServers();
    await smtp.close();
  }
}

/** To everyone. Gives their number. */
export async function sendNewsletter(admin) {
  const text = (words) => ({ en: words, ro: words });
  await admin.call(newsletterEndpoints.send, {
    subject: text('News of the alliance'),
    body: text('A **new term** begins, with activities in every city.\n\n'.repeat(30)),
  });
  const [{ recipientCount }] = await admin.nodes(newsletterEndpoints.list, {});
  return recipientCount;
}
