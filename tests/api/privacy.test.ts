import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { FEATURES } from '#api/features.ts';
import { passwordSetMail } from '#api/features/accounts/password-notice.ts';
import { hashPassword } from '#api/features/accounts/passwords.ts';
import { FILE_USES } from '#api/features/files/removal/queries.ts';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { organisingEndpoints } from '#domain/activities/organising.ts';
import { assertionEndpoints } from '#domain/assertions/contract.ts';
import { calendarEndpoints } from '#domain/calendars/contract.ts';
import { changeEndpoints } from '#domain/changes/contract.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { contactEndpoints } from '#domain/contact/contract.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { commentEndpoints, messageEndpoints, postEndpoints } from '#domain/forums/contract.ts';
import { mentionOf } from '#domain/forums/text.ts';
import { newId } from '#domain/platform/ids.ts';
import { HOUR, MINUTE } from '#domain/platform/time.ts';
import { privacyEndpoints } from '#domain/privacy/contract.ts';
import { userEndpoints } from '#domain/users/contract.ts';
import {
  AFTER_THE_ACTIVITY,
  apply,
  award,
  GRADES,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { PUBLIC_URL, START, startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addMember, publishCommunity } from '#tests/support/communities.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import {
  downloadOf,
  downloadPath,
  erase,
  placesHolding,
  storedFiles,
} from '#tests/support/personal-data.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { zipOf } from '#tests/support/zip.ts';

const campus = await startCampus();
const { ctx, clock, visitor } = campus;
const admin = await addUser(campus, { roles: ['Admin'] });
const staff = await addStaff(campus, { surname: 'Otherperson' });
const community = await publishCommunity(campus);
const PASSWORD = 'Parolă-123';
const passwordHash = await hashPassword(PASSWORD);

const rowsOf = async (query) => (await query.execute(ctx.db)).rows;
const snakeCase = (name) => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
const refusal = (code) => ({ code });

/** Someone who has used everything, and has put the marker in all that they typed about themselves. */
async function addBusyPerson(marker, day) {
  const email = `${marker.toLowerCase()}@people.example`;
  const [name, surname] = [`${marker}ina`, `${marker}escu`];
  const [phone, dateOfBirth] = [`+40 799 123 9${day}`, `1991-07-${day}`];
  const user = await addUser(campus, { name, surname, email, passwordHash, roles: ['Student'] });
  const upload = async (purpose, fileName, bytes = PICTURE) =>
    (await user.upload(purpose, fileName, bytes)).fileId;
  const files = {
    avatar: await upload('Image', `${marker}.svg`),
    picture: await upload('PrivateImage', `../../${marker}.svg`),
    archive: await upload('ApplicationArchive', `${marker} CV.zip`, zipOf(`CV of ${marker}`)),
    unused: await upload('Table', 'list.csv', marker),
  };
  const about = [
    'academicTitle',
    'description',
    'nationality',
    'externalInstitution',
    'areaOfInterest',
  ];
  await user.call(userEndpoints.update, {
    ...versionOf({ id: user.id, version: 1 }),
    ...Object.fromEntries(about.map((field) => [field, marker])),
    phone,
    dateOfBirth,
    keywords: [marker],
    cvLink: `https://cv.example/${marker}`,
    avatarId: files.avatar,
  });
  await user.call(accountEndpoints.requestEmailChange, {
    email: `new-${email}`,
    actualPassword: PASSWORD,
  });
  const feed = await user.call(calendarEndpoints.setFeed, { isEnabled: true });
  await visitor.call(contactEndpoints.send, { name, email, subject: 'Hello', message: marker });
  const claims = { issuer: 'https://idp.example', subject: marker };
  await ctx.db
    .insertInto('identities')
    .values({ ...claims, id: newId('Identity'), userId: user.id, linkedAt: START })
    .execute();
  await ctx.db
    .insertInto('signInAttempts')
    .values({ id: marker, browserHash: 'x', language: 'en', claims, expiresAt: '2030-01-01' })
    .execute();

  await user.call(communityEndpoints.join, {
    communityId: community.id,
    reason: marker,
    acceptedTerms: true,
  });
  const post = await user.call(postEndpoints.create, {
    forumId: community.forumId,
    title: 'Who is coming?',
    description: `I am. ![${marker}](file:${files.picture})`,
  });
  const comment = await community.owner.call(commentEndpoints.create, {
    postId: post.id,
    text: `Welcome, ${mentionOf({ id: user.id, name: `${name} [${surname}]` })}!`,
  });
  await user.call(messageEndpoints.like, { id: comment.id, isLiked: true });

  const activity = await publishActivity(staff, {
    applicationFlow: 'AutoEnrollment',
    maximumEnrollments: 1,
  });
  const enrollment = await apply(user, activity, { reason: marker, fileId: files.archive });
  await staff.coordinator.call(enrollmentEndpoints.annotate, {
    ...versionOf(enrollment),
    organiserNotes: `Private note on ${marker}`,
  });
  const assertion = await award(campus, staff, user);
  clock.set(START);
  await campus.api.queue.drain();
  return {
    user,
    traces: [marker, phone, dateOfBirth],
    files,
    feed,
    post,
    comment,
    activity,
    enrollment,
    assertion,
  };
}

async function verdictOn(credential) {
  const response = await visitor.fetch('/credentials/verify', { method: 'POST', body: credential });
  return (await response.json()).status;
}

describe('the hooks', () => {
  const columnsReferringTo = (table) => sql`
    select conrelid::regclass::text as "table", attname::text as "column" from pg_constraint
    join pg_attribute on attrelid = conrelid and attnum = any(conkey)
    where confrelid = ${table}::regclass`;

  test('cover every column that refers to a user', async () => {
    const covered = FEATURES.flatMap(({ personalData }) =>
      Object.values(personalData?.holdings ?? {}).map(({ table, by }) =>
        snakeCase(`${table}.${by}`),
      ),
    );
    // Some, such as the audit log's, have no foreign key.
    const referring = await rowsOf(sql`${columnsReferringTo('users')} union
      select table_name::text, column_name::text from information_schema.columns
      where table_schema = 'public' and column_name ~ '^(user|actor|author|owner|creator)_ids?$'`);
    const names = referring.map(({ table, column }) => `${table}.${column}`);
    expect(names).toEqual(expect.arrayContaining(['likes.user_id', 'audit_entries.actor_id']));
    expect(names.filter((name) => !covered.includes(name))).toEqual([]);
  });

  test('know every table that refers to a file', async () => {
    const referring = await rowsOf(columnsReferringTo('files'));
    expect(referring).toContainEqual({ table: 'users', column: 'avatar_id' });
    expect(referring.filter(({ table }) => !FILE_USES[table])).toEqual([]);
  });
});

describe('the download', () => {
  test('holds their data, uploads and credentials, and no secret or anything of others', async () => {
    const { user, files, feed, assertion } = await addBusyPerson('Wrzask', 23);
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
    expect(json('communities').memberships).toMatchObject([{ community: 'Open science' }]);
    expect(json('forums').postsAndComments).toMatchObject([{ title: 'Who is coming?' }]);
    expect(json('contact').messages).toMatchObject([{ message: 'Wrzask' }]);
    expect(json('announcements')).toEqual({ sent: [] });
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
});

describe('erasure', () => {
  test('leaves no trace in any table or file, and ends all that the account held', async () => {
    const { user, traces, files, feed, activity, enrollment, assertion } = await addBusyPerson(
      'Zyxgrub',
      24,
    );
    const next = await addUser(campus);
    const waiting = await apply(next, activity);
    const credential = await (await visitor.fetch(`/credentials/${assertion.id}`)).text();
    await rowsOf(sql`update pgboss.job set output = ${{ message: `550 <${user.email}> unknown` }}
      where name = 'new-address-mail'`);
    expect(await placesHolding(campus, traces)).toEqual(
      expect.arrayContaining([
        'assertions',
        'contact_messages',
        'enrollments',
        'files',
        'identities',
        'memberships',
        'messages',
        'pgboss.job',
        'sign_in_attempts',
        'the file store',
        'users',
      ]),
    );
    await campus.api.sweep();
    const { cursor } = (await rowsOf(sql`select max(position)::text as cursor from change_log`))[0];

    await erase(user, user, { actualPassword: PASSWORD });
    await campus.api.queue.drain();

    expect(await placesHolding(campus, traces)).toEqual([]);
    expect(Object.values(files).filter((id) => storedFiles(campus).has(id))).toEqual([]);
    await expect(user.call(calendarEndpoints.getFeed)).rejects.toMatchObject(
      refusal('UNAUTHENTICATED'),
    );
    expect((await visitor.fetch(feed.url.replace(PUBLIC_URL, ''))).status).toBe(404);
    expect(await next.get(enrollmentEndpoints, waiting.id)).toMatchObject({ state: 'Offered' });
    expect((await visitor.fetch(`/credentials/${assertion.id}`)).status).toBe(404);
    expect(await verdictOn(credential)).toBe('revoked');

    const { changes } = await admin.call(changeEndpoints.list, { after: cursor });
    expect(changes.filter(({ isRemoval }) => isRemoval).map(({ entityId }) => entityId)).toEqual(
      expect.arrayContaining([user.id, enrollment.id, assertion.id]),
    );

    const { email } = user;
    await visitor.call(accountEndpoints.register, {
      name: 'New',
      surname: 'Start',
      email,
      password: PASSWORD,
    });
    await visitor.call(accountEndpoints.confirmEmail, { token: await campus.mailedToken(email) });
    const again = await visitor.call(accountEndpoints.login, { email, password: PASSWORD });
    expect(again.user.id).not.toBe(user.id);
  });

  test('keeps badges verifiable for those who choose so, until one is revoked', async () => {
    const { user, traces, assertion } = await addBusyPerson('Qwoph', 25);
    await erase(admin, user, { keepBadges: true });
    await campus.api.queue.drain();

    expect(await placesHolding(campus, traces)).toEqual(['assertions']);
    expect(await placesHolding(campus, [user.email])).toEqual([]);
    clock.set(AFTER_THE_ACTIVITY);
    const credential = await (await visitor.fetch(`/credentials/${assertion.id}`)).text();
    expect(await verdictOn(credential)).toBe('valid');
    expect(await admin.get(assertionEndpoints, assertion.id)).toMatchObject({ holderEmail: null });

    const correction = { id: assertion.id, reason: 'Asked for by the holder.' };
    await expect(
      admin.call(assertionEndpoints.reissue, { ...correction, grades: GRADES }),
    ).rejects.toMatchObject(refusal('WRONG_STATE'));
    await admin.call(assertionEndpoints.revoke, correction);
    await campus.api.sweep();
    expect(await placesHolding(campus, traces)).toEqual([]);
    expect(await verdictOn(credential)).toBe('revoked');
  });

  test('an author is erased: threads and lists load, with a placeholder name', async () => {
    const { institution } = staff;
    const author = await addUser(campus, {
      institution,
      roles: ['ActivityCoordinator'],
      name: 'Gone',
    });
    const cover = await author.upload('Image', 'cover.svg', PICTURE);
    const activity = await publishActivity(
      { ...staff, coordinator: author },
      { thumbnailImageId: cover.fileId },
    );
    await author.call(communityEndpoints.join, { communityId: community.id, acceptedTerms: true });
    const post = await author.call(postEndpoints.create, {
      forumId: community.forumId,
      title: 'Farewell',
      description: 'Farewell.',
    });
    await author.call(commentEndpoints.create, { postId: post.id, text: 'Really.' });
    const reply = await community.owner.call(commentEndpoints.create, {
      postId: post.id,
      text: `Bye ${mentionOf(author)}`,
    });
    await author.call(messageEndpoints.report, { id: reply.id, reason: 'Unkind.' });
    clock.set(AFTER_THE_ACTIVITY);
    await erase(author, author);
    await campus.api.queue.drain();

    const { data, errors } = await admin.graphql(
      `query ($post: ID!, $activity: ID!, $community: ID!) {
        node(id: $post) { ... on Post { author { ...Name } comments { nodes { text author { ...Name } } } } }
        posts(filter: { communityId: $community }) { nodes { title author { ...Name } } }
        messages(filter: { communityId: $community, search: "Farewell" }) { nodes { author { ...Name } } }
        reports { nodes { reporter { ...Name } } }
        activity(id: $activity) { coordinator { ...Name } }
        memberships { nodes { user { ...Name } } }
        enrollments(filter: { scope: Managed }) { nodes { applicant { ...Name } } }
        users(first: 100, filter: { scope: Managed }) { nodes { ...Name } }
        auditEntries(first: 1, filter: { kind: user, action: erased }) { nodes { action actor { ...Name } } }
      }
      fragment Name on User { name surname isErased }`,
      { post: post.id, activity: activity.id, community: community.id },
    );
    const placeholder = { name: 'Former', surname: 'member', isErased: true };
    expect(errors).toBeUndefined();
    expect(data.node.author).toEqual(placeholder);
    expect(data.node.comments.nodes).toContainEqual({ text: 'Really.', author: placeholder });
    expect(data.node.comments.nodes.map(({ text }) => text)).toContain(
      'Bye [@Former member](user:erased)',
    );
    expect(data.posts.nodes).toContainEqual({ title: 'Farewell', author: placeholder });
    expect(data.messages.nodes).toEqual([{ author: placeholder }]);
    expect(data.reports.nodes).toEqual([{ reporter: placeholder }]);
    expect(data.activity.coordinator).toEqual(placeholder);
    expect(data.auditEntries.nodes).toEqual([{ action: 'erased', actor: placeholder }]);
    expect(JSON.stringify([data.memberships, data.enrollments, data.users])).not.toMatch(
      /Former|null/,
    );
    // The activity's cover is the alliance's.
    expect((await visitor.fetch(`/files/${cover.fileId}`)).status).toBe(200);
  });

  test('an erased account cannot be brought back or given anything', async () => {
    const user = await addUser(campus);
    await erase(admin, user);
    expect((await admin.get(userEndpoints, user.id)).allowedActions).toEqual(['view']);
    await expect(
      admin.call(administrationEndpoints.reinstate, { id: user.id }),
    ).rejects.toMatchObject(refusal('FORBIDDEN'));
  });

  test('drops mail that was still queued, and errors that quote an earlier address', async () => {
    const user = await addUser(campus, { previousEmail: 'earlier@elsewhere.example' });
    const ofUser = sql`name = ${passwordSetMail.name} and data ->> 'userId' = ${user.id}`;
    await campus.api.queue.drain();
    const send = vi.spyOn(ctx.mailer, 'send');
    const mail = async () => {
      await ctx.enqueue(passwordSetMail, [{ userId: user.id }]);
      await campus.api.queue.drain();
    };
    await mail();
    await rowsOf(sql`update pgboss.job set output = ${{ message: '550 earlier@elsewhere.example' }}
      where ${ofUser}`);
    expect(await placesHolding(campus, ['550 earlier@'])).toContain('pgboss.job');
    await erase(admin, user);
    expect(await placesHolding(campus, ['earlier@'])).toEqual([]);

    await mail();
    expect(send.mock.calls.map(([to]) => to.email)).toEqual([user.email]);
    send.mockRestore();
    expect(
      await rowsOf(sql`select from pgboss.job where ${ofUser} and state = 'completed'`),
    ).toHaveLength(2);
  });

  test('needs the address, and the password or else a fresh sign-in', async () => {
    const user = await addUser(campus, { passwordHash });
    await expect(erase(user, user)).rejects.toMatchObject(refusal('REQUIRED'));
    await expect(erase(user, user, { actualPassword: 'guess' })).rejects.toMatchObject(
      refusal('WRONG_PASSWORD'),
    );
    await expect(erase(admin, { ...user, email: admin.email })).rejects.toMatchObject(
      refusal('NOT_THE_ADDRESS'),
    );

    const federated = await addUser(campus);
    const token = await federated.token();
    clock.advance(11 * MINUTE);
    await expect(
      erase(
        createClient(campus.urls, async () => token),
        federated,
      ),
    ).rejects.toMatchObject(refusal('FRESH_SIGN_IN_NEEDED'));
    await erase(federated, federated);
    expect(await visitor.get(userEndpoints, federated.id)).toMatchObject({ isErased: true });
  });
});

describe('leaving is refused, with a request to hand over, for', () => {
  const blockersOf = (user) => user.call(privacyEndpoints.listBlockers, { userId: user.id });

  test('the only Admin', async () => {
    expect(await blockersOf(admin)).toEqual([{ duty: 'LastAdmin', itemId: null, title: null }]);
    await expect(erase(admin, admin)).rejects.toMatchObject(refusal('LAST_ADMIN'));
  });

  test('a community’s only Owner', async () => {
    const own = await publishCommunity(campus);
    const { owner } = own;
    expect(await blockersOf(owner)).toEqual([
      { duty: 'LastOwner', itemId: own.id, title: own.name },
    ]);
    await expect(erase(admin, owner)).rejects.toMatchObject(refusal('LAST_OWNER'));

    const heir = await addMember(campus, own);
    await owner.call(communityEndpoints.handOver, { ...versionOf(own), userId: heir.id });
    await erase(owner, owner);
    await expect(erase(heir, heir)).rejects.toMatchObject(refusal('LAST_OWNER'));
  });

  test('one of two Owners who leave together', async () => {
    const own = await publishCommunity(campus);
    const peer = await addUser(campus);
    await admin.call(communityEndpoints.handOver, { ...versionOf(own), userId: peer.id });
    const outcomes = await Promise.allSettled([own.owner, peer].map((each) => erase(each, each)));
    expect(outcomes.flatMap(({ reason }) => reason?.code ?? [])).toEqual(['LAST_OWNER']);
  });

  test('the coordinator of an activity that is not over', async () => {
    const team = await addStaff(campus);
    const { coordinator } = team;
    const activity = await publishActivity(team);
    expect(await blockersOf(coordinator)).toEqual([
      { duty: 'Coordinator', itemId: activity.id, title: activity.title },
    ]);
    await expect(erase(coordinator, coordinator)).rejects.toMatchObject(
      refusal('STILL_COORDINATOR'),
    );

    await coordinator.call(organisingEndpoints.handOver, {
      ...versionOf(activity),
      userId: staff.coordinator.id,
      keepAsCoOrganiser: true,
    });
    await erase(coordinator, coordinator);
    expect(await rowsOf(sql`select from co_organisers where user_id = ${coordinator.id}`)).toEqual(
      [],
    );
  });
});
