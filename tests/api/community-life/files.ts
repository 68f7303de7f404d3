import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import {
  commentEndpoints,
  messageEndpoints,
  postEndpoints,
  reportEndpoints,
} from '#domain/forums/contract.ts';
import { forumFileEndpoints as files } from '#domain/forums/files.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { DAY } from '#domain/platform/time.ts';
import { versionOf } from '#tests/support/activities.ts';
import { PUBLIC_URL } from '#tests/support/campus.ts';
import { addMember, publishCommunity, publishPost } from '#tests/support/communities.ts';
import { addUser } from '#tests/support/people.ts';
import { storedFiles } from '#tests/support/personal-data.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { refusal, refused } from '#tests/support/refusal.ts';
import { zipOf } from '#tests/support/zip.ts';

const PDF = '%PDF-1.7 minutes';
const pdf = async (user, name = 'Minutes.pdf') =>
  (await user.upload('Attachment', name, PDF)).fileId;
const zipWith = (name, text = '') => zipSync({ [name]: Buffer.from(text) }, { level: 0 });
const OLD_WORD = Buffer.concat([
  Buffer.from('d0cf11e0a1b11ae1', 'hex'),
  Buffer.from('WordDocument', 'utf16le'),
]);

export function testFiles(campus) {
  const fetchFile = ({ url }) => campus.visitor.fetch(url.replace(PUBLIC_URL, ''));

  test('a file is taken only if it is what its name says', async () => {
    const user = await addUser(campus);
    const cases = [
      ['A.PDF', PDF, null],
      ['a.docx', zipWith('word/document.xml'), null],
      ['a.ods', zipWith('mimetype', 'application/vnd.oasis.opendocument.spreadsheet'), null],
      ['a.doc', OLD_WORD, null],
      ['a.zip', zipOf('a'), null],
      ['a.pdf', 'MZ a program', 'FILE_NOT_AS_NAMED'],
      ['a.pdf', '', 'FILE_NOT_AS_NAMED'],
      ['a.xlsx', zipWith('word/document.xml'), 'FILE_NOT_AS_NAMED'],
      ['a.xls', OLD_WORD, 'FILE_NOT_AS_NAMED'],
      ['a.pdf.html', PDF, 'FILE_TYPE'],
      ['pdf', PDF, 'FILE_TYPE'],
      ['a.png', PDF, 'FILE_TYPE'],
      ['a.pdf', Buffer.alloc(LIMITS.fileBytes + 1, PDF), 'FILE_TOO_LARGE'],
    ];
    for (const [name, bytes, code] of cases)
      expect([name, await refusal(user.upload('Attachment', name, bytes))]).toEqual([name, code]);
    expect(await user.upload('Attachment', 'Map.svg', PICTURE)).toMatchObject({ name: 'Map.webp' });
  });

  test('attachments are downloads, listed and searched only by those who may read their message', async () => {
    const community = await publishCommunity(campus, { isForumVisible: false });
    const [author, reader, stranger] = [
      await addMember(campus, community),
      await addMember(campus, community),
      await addUser(campus),
    ];
    const fileId = await pdf(author, 'Ședință.pdf');
    await refused(publishPost(reader, community, { attachmentIds: [fileId] }), 'NOT_FOUND');
    const six = await Promise.all([1, 2, 3, 4, 5, 6].map(() => pdf(author)));
    await refused(publishPost(author, community, { attachmentIds: six }), 'TOO_MANY');
    const post = await publishPost(author, community, { attachmentIds: [fileId] });
    await author.call(commentEndpoints.create, {
      postId: post.id,
      text: 'More.',
      attachmentIds: six.slice(1),
    });

    const download = await fetchFile((await reader.get(postEndpoints, post.id)).attachments[0]);
    expect(await download.text()).toBe(PDF);
    expect(download.headers.get('content-disposition')).toMatch(/^attachment;/);
    expect(download.headers.get('content-type')).toBe('application/octet-stream');
    expect((await campus.visitor.fetch(`/files/${fileId}`)).status).toBe(404);

    const count = async (user, search) =>
      (await user.call(files.list, { communityId: community.id, search, withTotal: true }))
        .totalCount;
    expect([
      await count(reader),
      await count(reader, 'sedinta'),
      await count(stranger),
      await count(campus.visitor, 'sedinta'),
    ]).toEqual([6, 1, 0, 0]);
    await community.owner.call(messageEndpoints.hide, { id: post.id, isHidden: true });
    expect([await count(reader), await count(community.owner)]).toEqual([0, 6]);
  });

  test('an edit keeps, adds and drops files, a report keeps them, and a sweep deletes the rest', async () => {
    const community = await publishCommunity(campus);
    const [author, reader] = [
      await addMember(campus, community),
      await addMember(campus, community),
    ];
    const [reported, kept, dropped] = [await pdf(author), await pdf(author), await pdf(author)];
    let post = await publishPost(author, community, { attachmentIds: [reported] });
    await reader.call(messageEndpoints.report, { id: post.id, reason: 'Pirated.' });
    for (const change of [
      { attachmentIds: [dropped, kept] },
      { attachmentIds: [kept] },
      { title: 'Renamed' },
    ])
      post = await author.call(postEndpoints.update, { ...versionOf(post), ...change });
    expect(post.attachments).toMatchObject([{ fileId: kept }]);
    expect(await community.owner.nodes(reportEndpoints.list, {})).toMatchObject([
      { reportedAttachments: [{ fileId: reported }] },
    ]);

    for (const days of [1, 8]) {
      campus.clock.advance(days * DAY);
      await campus.api.sweep();
    }
    await campus.api.queue.drain();
    expect([reported, kept, dropped].map((id) => storedFiles(campus).has(id))).toEqual([
      true,
      true,
      false,
    ]);
  });

  test('two writers cannot both take a community’s last room, and a moderator can free some', async () => {
    const community = await publishCommunity(campus);
    const writers = [await addMember(campus, community), await addMember(campus, community)];
    const large = [await pdf(writers[0]), await pdf(writers[0])];
    await publishPost(writers[0], community, { attachmentIds: large });
    await campus.ctx.db
      .updateTable('files')
      .set({ size: (LIMITS.communityBytes - PDF.length) / 2 })
      .where('id', 'in', large)
      .execute();
    const attach = async (user) =>
      publishPost(user, community, { attachmentIds: [await pdf(user)] });
    expect(
      (await Promise.all(writers.map((user) => refusal(attach(user))))).filter(Boolean),
    ).toEqual(['COMMUNITY_STORAGE_FULL']);

    const { id } = (await community.owner.nodes(files.list, { communityId: community.id })).find(
      ({ size }) => size > PDF.length,
    );
    await community.owner.call(files.remove, { id });
    expect(await refusal(attach(writers[1]))).toBeNull();
  });
}
