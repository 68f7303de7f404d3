import { saveDraft } from '../features/newsletters/drafts/service.ts';
import { claimDeliveries, settleDelivery } from '../features/newsletters/queries.ts';
import { sendNewsletter } from '../features/newsletters/sending.ts';
import { ARTICLES } from './content/editorial.ts';
import type { Cast } from './people.ts';
import type { Stage } from './stage.ts';

export async function seedNewsletters(stage: Stage, { accounts }: Cast): Promise<void> {
  for (const [index, [title, , body]] of ARTICLES.slice(0, 2).entries()) {
    await sendNewsletter(stage.as(accounts.CommunicationAdmin, -2 - 7 * index), {
      subject: { en: title[0], ro: title[1] },
      body: { en: body[0], ro: body[1] },
      roles: ['LocalAdmin', 'OfferApprover'],
    });
  }
  await saveDraft(stage.as(accounts.CommunicationAdmin, -1), {
    subject: { en: 'What is on next term', ro: 'Ce urmează semestrul viitor' },
    body: { en: 'Applications for the summer schools open soon.', ro: '' },
    roles: ['Student'],
  });
  await saveDraft(stage.as(accounts.Admin, -3), {
    subject: { en: 'For coordinators: a new term', ro: 'Pentru coordonatori: un semestru nou' },
    body: { en: 'Please check your activities’ dates.', ro: 'Verifică datele activităților tale.' },
    roles: ['ActivityCoordinator'],
  });
  for (const delivery of await claimDeliveries(stage.system, 1_000))
    await settleDelivery(stage.system, delivery, 'Sent');
}
