import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { passwordSetMail } from '#api/features/accounts/password-notice.ts';
import { administrationEndpoints } from '#domain/accounts/administration.ts';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { assertionEndpoints } from '#domain/assertions/contract.ts';
import { calendarEndpoints } from '#domain/calendars/contract.ts';
import { changeEndpoints } from '#domain/changes/contract.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { commentEndpoints, messageEndpoints, postEndpoints } from '#domain/forums/contract.ts';
import { mentionOf } from '#domain/forums/text.ts';
import { MINUTE } from '#domain/platform/time.ts';
import { userEndpoints } from '#domain/users/contract.ts';
import { AFTER_THE_ACTIVITY, apply, GRADES, publishActivity } from '#tests/support/activities.ts';
import { PUBLIC_URL } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { addUser } from '#tests/support/people.ts';
import { erase, placesHolding, storedFiles } from '#tests/support/personal-data.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { addBusyPerson } from './busy-person.ts';
import { PASSWORD, refusal } from './stage.ts';

export function testErasure(stage) {
  const { campus, admin, staff, community, passwordHash, rowsOf, verdictOn } = stage;
  const { ctx, clock, visitor } = campus;

  test('leaves no trace in any table or file, and ends all that the account held', async () => {
    const { user, traces, files, feed, activity, enrollment, assertion } = await addBusyPerson(
      stage,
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
        'answers',
        'application_drafts',
        'assertions',
        'scores',
        'contact_messages',
        'enquiries',
        'enrollments',
        'files',
        'identities',
        'memberships',
        'messages',
        'pgboss.job',
        'saved_searches',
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
    const { user, traces, assertion } = await addBusyPerson(stage, 'Qwoph', 25);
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
}
