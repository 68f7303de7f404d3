import { newsletterEndpoints } from '#domain/newsletters/contract.ts';
import { draftEndpoints } from '#domain/newsletters/drafts.ts';
import { addUser } from '#tests/support/people.ts';
import { SIGNED_IN } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ campus, people: { Admin } }) {
  const [editors, text] = [['Admin', 'CommunicationAdmin'], { en: 'English', ro: 'Română' }];
  // Nobody in the cast takes mail, and an empty audience is refused.
  await addUser(campus);
  const draft = await Admin.call(draftEndpoints.save, { subject: text, body: text });
  await Admin.call(newsletterEndpoints.send, { subject: text, body: text });
  const [newsletter] = await Admin.nodes(newsletterEndpoints.list);
  return [
    lookup('Newsletters/GetByIds', 'node', editors, newsletter),
    listing('Newsletters/List', 'newsletters', editors, newsletter),
    row('Newsletters/CountAudience', 'newsletterAudience', editors),
    row('Newsletters/Send', 'newsletterSend', editors, { subject: text, body: text }),
    row('Newsletters/Stop', 'newsletterStop', editors, { id: newsletter.id }),
    lookup('NewsletterDrafts/GetByIds', 'node', editors, draft),
    listing('NewsletterDrafts/List', 'newsletterDrafts', editors, draft),
    row('NewsletterDrafts/Save', 'newsletterDraftSave', editors, { subject: text, body: text }),
    row('NewsletterDrafts/Delete', 'newsletterDraftDelete', editors, { id: draft.id }),
    // Anyone may ask, and only what they manage is counted.
    row('Statistics/Get', 'charts', SIGNED_IN),
  ];
}
