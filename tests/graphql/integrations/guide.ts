import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { isScalarType, isSpecifiedScalarType } from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '#bff/schema.ts';
import { administrationEndpoints as administration } from '#domain/accounts/administration.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { assertionEndpoints } from '#domain/assertions/contract.ts';
import { webhookEndpoints } from '#domain/webhooks/contract.ts';
import {
  apply,
  award,
  COMPLETE_ACTIVITY,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { PUBLIC_URL } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';
import { erase } from '#tests/support/personal-data.ts';
import { serveForTest } from '#tests/support/receiver.ts';

const blocksOf = (page, language) =>
  readFileSync(`docs/${page}.md`, 'utf8')
    .split(`\`\`\`${language}\n`)
    .slice(1)
    .map((rest) => rest.split('\n```')[0]);

/** The guide's modules as one, from a place where its imports resolve. */
async function importGuide() {
  mkdirSync('node_modules/.cache', { recursive: true });
  const folder = resolve(mkdtempSync('node_modules/.cache/guide-'));
  writeFileSync(`${folder}/guide.mjs`, blocksOf('integrating', 'js').join('\n'));
  return import(`${folder}/guide.mjs`).finally(() => rmSync(folder, { recursive: true }));
}
const guide = await importGuide();

export function guideTests({ campus, admin, addKey }) {
  const connect = (key) => guide.connect(campus.urls.bff, key?.secret);

  test('student records follow an address, a move there and back, and an erasure', async () => {
    const [home, away] = [await addStaff(campus), await addStaff(campus)];
    const institutionId = home.institution.id;
    const student = await addUser(campus, { institution: home.institution, studentNumber: 'S-1' });
    await apply(
      await addUser(campus, { institution: away.institution }),
      await publishActivity(home),
    );
    const { id } = await award(campus, away, student);
    const scopes = ['ReadEnrollments', 'ReadAssertions'];
    const follow = async (more) => {
      const [client, copy] = [connect(await addKey(scopes, more)), new Map()];
      let cursor;
      return async () => {
        cursor = await guide.syncRecords(client, copy, cursor);
        return copy;
      };
    };
    const ours = await follow({ institutionId, isForOwnStudents: true });
    const hosts = await follow({ institutionId: away.institution.id });

    const copy = await ours();
    expect(copy.get(id)).toMatchObject({ studentNumber: 'S-1', url: `${PUBLIC_URL}/badge/${id}` });
    const enrollmentId = copy.get(id).enrollment.id;
    expect(new Set(copy.keys())).toEqual(new Set([id, enrollmentId]));
    expect(copy.get(enrollmentId).studentNumber).toBe('S-1');
    for (const each of [id, enrollmentId])
      expect((await hosts()).get(each).studentNumber).toBeNull();
    expect(await campus.visitor.get(assertionEndpoints, id)).toMatchObject({
      holderId: null,
      enrollmentId: null,
    });

    const email = `new.${student.email}`;
    await admin.call(administration.changeEmail, { id: student.id, email });
    expect((await ours()).get(enrollmentId).applicantEmail).toBe(email);
    const moveTo = (to) =>
      admin.call(administration.setInstitution, { id: student.id, institutionId: to });
    await moveTo(away.institution.id);
    expect((await ours()).size).toBe(0);
    await moveTo(institutionId);
    expect((await ours()).size).toBe(2);

    expect((await hosts()).get(id).holderEmail).toBe(email);
    await erase(admin, { id: student.id, email }, { keepBadges: true });
    expect((await ours()).size).toBe(0);
    expect((await hosts()).get(id)).toMatchObject({ holderEmail: null, enrollment: null });
  });

  test('its receiver takes our messages, and not another secret’s', async () => {
    // The verifier reads the real clock.
    campus.clock.set(Date.now());
    const [key, heard] = [await addKey(['ReadCatalogue']), []];
    const { secret, webhook } = await admin.call(webhookEndpoints.create, {
      serviceKeyId: key.id,
      url: 'http://127.0.0.1:1/',
      kinds: ['Erasure'],
    });
    const statuses = [];
    for (const each of [secret, `whsec_${'A'.repeat(44)}`]) {
      const url = await serveForTest(guide.receiver(each, ({ type }) => heard.push(type)));
      await admin.call(webhookEndpoints.update, {
        ...versionOf(await admin.get(webhookEndpoints, webhook.id)),
        url,
      });
      statuses.push((await admin.call(webhookEndpoints.test, webhook)).responseStatus);
    }
    expect([statuses, heard]).toEqual([[204, 400], ['webhook.test']]);
    await admin.call(
      webhookEndpoints.delete,
      versionOf(await admin.get(webhookEndpoints, webhook.id)),
    );
  });

  test('a catalogue is pushed night after night, and shown elsewhere', async () => {
    const { institution, coordinator, approver } = await addStaff(campus);
    const client = connect(await addKey(['ManageActivities'], { institutionId: institution.id }));
    const course = {
      ...COMPLETE_ACTIVITY,
      title: 'Field botany',
      externalId: 'BIO-204',
      coordinatorEmail: coordinator.email,
    };
    const stored = async () => (await coordinator.nodes(activities.list, { scope: 'Managed' }))[0];

    expect(
      await guide.pushCatalogue(client, [course, { ...course, externalId: 'X', sdgs: [] }]),
    ).toEqual([{ externalId: 'X', code: 'REQUIRED', field: 'sdgs' }]);
    const approved = await approver.call(activities.approve, versionOf(await stored()));
    expect(await guide.pushCatalogue(client, [course])).toEqual([]);
    expect((await stored()).version).toBe(approved.version);
    expect(await guide.pushCatalogue(client, [{ ...course, ectsCredits: 6 }])).toEqual([]);
    expect(await stored()).toMatchObject({
      ectsCredits: 3,
      amendment: { changes: [{ after: ['6'] }] },
    });

    const shown = [];
    for await (const { title, url } of guide.openActivities(connect())) shown.push([title, url]);
    expect(shown).toContainEqual(['Field botany', `${PUBLIC_URL}/activities/${approved.id}`]);
  });

  test('its mapping for the code generator has every scalar', () => {
    const { scalars } = JSON.parse(blocksOf('graphql', 'json')[0]).generates['campus.ts'].config;
    const own = Object.values(schema.getTypeMap()).filter(
      (type) => isScalarType(type) && !isSpecifiedScalarType(type),
    );
    expect(new Set(Object.keys(scalars))).toEqual(new Set(own.map(({ name }) => name)));
  });

  test('an answer gives its cost and the allowance left, and a bad variable a code', async () => {
    const client = connect(await addKey(['ReadCatalogue']));
    const query =
      'query ($first: Int, $day: Date) { activities(first: $first, filter: { startDate: $day }) { nodes { provider { id } } } }';
    const figures = async (first) => {
      const { headers } = await client.rawRequest(query, { first });
      return ['x-query-cost', 'x-ratelimit-limit', 'x-ratelimit-remaining'].map((name) =>
        Number(headers.get(name)),
      );
    };
    expect([await figures(10), await figures(50)]).toEqual([
      [20, 1_000_000, 999_999],
      [100, 1_000_000, 999_998],
    ]);
    for (const [variable, value] of Object.entries({ first: 'ten', day: 1 })) {
      const { errors } = await campus.visitor.graphql(query, { [variable]: value });
      expect(errors.map(({ extensions }) => extensions)).toEqual([
        { code: 'VARIABLE_INVALID', variable },
      ]);
    }
  });
}
