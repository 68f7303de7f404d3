import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import { HOUR } from '#domain/platform/time.ts';
import { AFTER_THE_ACTIVITY } from '#tests/support/activities.ts';
import { START } from '#tests/support/campus.ts';
import { addUser } from '#tests/support/people.ts';
import { downloadOf, downloadPath } from '#tests/support/personal-data.ts';
import { zipOf } from '#tests/support/zip.ts';
import { addBusyPerson } from './busy-person.ts';
import { refusal } from './stage.ts';

export function testDownload(stage) {
  const { campus, admin, staff, rowsOf, verdictOn } = stage;
  const { ctx, clock, visitor } = campus;

  test('holds their data, uploads and credentials, and no secret or anything of others', async () => {
    const { user, files, feed, assertion } = await addBusyPerson(stage, 'Wrzask', 23);
    const download = await downloadOf(campus, user);
    const json = (name) => JSON.parse(download[`${name}.json`]);

    expect(json('profile').profile).toMatchObject([
      { email: user.email, phone: '+40 799 123 923', dateOfBirth: '1991-07-23' },
    ]);
    expect(json('applications').applications).toContainEqual(
      expect.objectContaining({
        activity: 'Summer school',
        reason: 'Wrzask',
        fileId: files.archive,
      }),
    );
    expect(json('attendance')).toMatchObject({
      checkIns: [{ activity: 'Summer school', meeting: null, method: 'Name' }],
      doorsKept: [{ activity: 'Summer school' }],
    });
    expect(json('communities').memberships).toMatchObject([{ community: 'Open science' }]);
    expect(json('forums').postsAndComments).toMatchObject([{ title: 'Who is coming?' }]);
    expect(json('forums').votes).toMatchObject([{ post: 'Who is coming?', choices: [1] }]);
    expect(json('communities').invitationsReceived).toMatchObject([
      { email: user.email, useCount: 1 },
    ]);
    expect(json('messages')).toMatchObject({
      sent: [{ subject: 'Wrzask' }],
      received: [{ subject: 'Hello' }],
    });
    expect(Object.keys(download)).toContain(`uploads/${files.attachment}-Wrzask_notes.pdf`);
    expect(json('contact').messages).toMatchObject([{ message: 'Wrzask' }]);
    expect(json('announcements')).toEqual({ sent: [], received: [] });
    expect(json('answers')).toMatchObject({
      answers: [{ fileId: files.answer }, { question: { label: 'Why?' }, entries: ['Wrzask'] }],
      drafts: [{ content: { reason: 'Wrzask' } }],
    });
    expect(download[`uploads/${files.archive}-Wrzask_CV.zip`]).toEqual(zipOf('CV of Wrzask'));
    expect(Object.keys(download)).toContain(`uploads/${files.picture}-.._.._Wrzask.svg.webp`);
    clock.set(AFTER_THE_ACTIVITY);
    expect(await verdictOn(download[`credentials/${assertion.id}.json`])).toBe('valid');

    const everything = Buffer.concat(Object.values(download)).toString();
    const feedSecret = /([\w-]+)\.ics/.exec(feed.url)[1];
    const withheld = [
      '$argon2',
      feedSecret,
      'Private note',
      'Welcome',
      'Otherperson',
      staff.coordinator.id,
    ];
    expect(withheld.filter((text) => everything.includes(text))).toEqual([]);
  });

  test('holds each row once when they fill several batches and share a moment', async () => {
    const user = await addUser(campus);
    await rowsOf(sql`
      insert into audit_entries (type, entity_id, actor_id, occurred_at)
      select 'file.uploaded', n, ${user.id}, ${START} from generate_series(1, 1100) as n`);
    const { doneByYou } = JSON.parse((await downloadOf(campus, user))['history.json']);
    expect(
      doneByYou.filter(({ type }) => type === 'file.uploaded').map(({ entityId }) => entityId),
    ).toEqual(Array.from({ length: 1100 }, (_, index) => String(index + 1)));
  });

  test('breaks off rather than passing for whole when an upload cannot be read', async () => {
    const user = await addUser(campus);
    await ctx.files.remove((await user.upload('Table', 'list.csv', 'a')).fileId);
    await expect(downloadOf(campus, user)).rejects.toThrow(/terminated/);
  });

  test('is limited in number, and its address in time and to the sign-in', async () => {
    const user = await addUser(campus);
    const statusOf = async (path) => (await visitor.fetch(path, { method: 'HEAD' })).status;
    const paths = [];
    for (let count = 0; count < 5; count += 1) paths.push(await downloadPath(user));
    await expect(downloadPath(user)).rejects.toMatchObject(refusal('RATE_LIMITED'));
    for (const path of [...paths, ...paths]) expect(await statusOf(path)).toBe(200);
    expect(await statusOf(paths[0])).toBe(429);

    clock.advance(HOUR);
    expect(await statusOf(paths[0])).toBe(422);
    const fresh = await downloadPath(user);
    await admin.call(administrationEndpoints.suspend, { id: user.id });
    expect(await statusOf(fresh)).toBe(422);
  });
}
