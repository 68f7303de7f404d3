import { newsletterEndpoints } from '#domain/newsletters/contract.ts';
import { SIGNED_IN } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ people: { Admin } }) {
  const [editors, text] = [['Admin', 'CommunicationAdmin'], { en: 'English', ro: 'Română' }];
  await Admin.call(newsletterEndpoints.send, { subject: text, body: text });
  const [newsletter] = await Admin.nodes(newsletterEndpoints.list);
  return [
    lookup('Newsletters/GetByIds', 'node', editors, newsletter),
    listing('Newsletters/List', 'newsletters', editors, newsletter),
    row('Newsletters/CountAudience', 'newsletterAudience', editors),
    row('Newsletters/Send', 'newsletterSend', editors, { subject: text, body: text }),
    // Anyone may ask, and only what they manage is counted.
    row('Statistics/Get', 'charts', SIGNED_IN),
  ];
}
