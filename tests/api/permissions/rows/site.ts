import { siteEndpoints } from '#domain/site/contract.ts';
import { EVERYONE, SIGNED_IN } from '../cast.ts';
import { row } from '../row.ts';

export async function rows({ people }) {
  const picture = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';
  const { fileId } = await people.user.upload('Image', 'dot.svg', picture);
  const emblem = await people.Admin.upload('Image', 'emblem.svg', picture);
  await people.Admin.call(siteEndpoints.update, {
    expectedVersion: 1,
    funderEmblemId: emblem.fileId,
  });
  return [
    row('Site/Update', 'siteUpdate', ['Admin'], {
      expectedVersion: 2,
      name: 'Another alliance',
    }),
    row('GET /funder.png', null, EVERYONE),
    row('Site/Get', 'site', EVERYONE),
    row('Bundle/Read', null, ['Admin'], { addresses: ['/api/Setup/Get'] }, { shows: 'hasMail' }),
    row('Setup/Get', 'setup', ['Admin'], {}, { shows: 'hasMail' }),
    row(
      'POST /files',
      null,
      SIGNED_IN,
      {},
      { url: '/files?purpose=ApplicationArchive&name=a', gives: 'FILE_TYPE' },
    ),
    row('GET /files/:id', null, EVERYONE, {}, { url: `/files/${fileId}` }),
    // Only the demo has a mailbox.
    row('GET /mailbox', null, []),
    row('GET /mailbox.json', null, []),
  ];
}
