import { auditEndpoints } from '#domain/audit/contract.ts';
import { SIGNED_IN, EVERYONE } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ people: { Admin, Owner, user }, addLocal, addHomeCommunity }) {
  const { id, email } = await addLocal();
  await addHomeCommunity();
  await user.token();
  const [entry] = await Admin.nodes(auditEndpoints.list, { actorId: user.id, kind: 'session' });
  return [
    row('Account/ExportData', 'accountExportData', SIGNED_IN, (person) => ({ id: person.id })),
    row('Account/ExportData', null, ['user'], { id: user.id }),
    row(
      'GET /privacy/data',
      null,
      EVERYONE,
      {},
      { url: '/privacy/data?token=x', gives: 'LINK_INVALID' },
    ),
    row(
      'Users/ListErasureBlockers',
      'erasureBlockers',
      ['Owner', 'Admin'],
      { userId: Owner.id },
      { shows: 'LastOwner' },
    ),
    row('Users/Erase', 'userErase', ['Admin'], { id, email, keepBadges: false }),
    row(
      'Users/Erase',
      null,
      ['user', 'Admin'],
      { id: user.id, email, keepBadges: false },
      { gives: 'NOT_THE_ADDRESS' },
    ),
    lookup('AuditEntries/GetByIds', 'node', ['Admin'], entry),
    listing('AuditEntries/List', 'auditEntries', ['Admin'], entry, { itemId: entry.itemId }),
  ];
}
