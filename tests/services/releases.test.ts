// What each release stored must open whole, on both engines. Its keys and people are demo data.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeEach, describe, expect, inject, test } from 'vitest';
import { accountEndpoints } from '#domain/accounts/contract.ts';
import { boundsOf } from '#domain/activities/schedule.ts';
import { fileHashes, migrationHashes, postgresMajor } from '#tests/releases/fingerprints.ts';
import { startCampus } from '#tests/support/campus.ts';
import { createClient } from '#tests/support/client.ts';
import { runCampus } from '#tests/support/command.ts';
import { createDatabase } from '#tests/support/postgres.ts';
import { temporaryDirectory } from '#tests/support/temporary.ts';

const VERSIONS = readdirSync('tests/releases').filter((name) => /^\d/.test(name));

async function restored(version, engine, settings) {
  const storage = { DATA_DIR: temporaryDirectory(), DATABASE_URL: '' };
  if (engine === 'PostgreSQL') {
    const name = `release_${version.replaceAll('.', '_')}`;
    storage.DATABASE_URL = await createDatabase(inject('postgresUrl'), name);
  }
  afterAll(() => rmSync(storage.DATA_DIR, { recursive: true }));
  const { status, stderr } = await runCampus(
    ['restore', `tests/releases/${version}/backup.tgz`],
    storage,
  ).ended;
  if (status !== 0) throw new Error(stderr);
  return startCampus({ ...settings, ...storage });
}

describe.each(VERSIONS)('the data of %s', async (version) => {
  const expected = JSON.parse(
    gunzipSync(readFileSync(`tests/releases/${version}/expected.json.gz`)),
  );
  const { secrets } = expected;
  const copies = {
    embedded: await restored(version, 'embedded', expected.settings),
    PostgreSQL: await restored(version, 'PostgreSQL', expected.settings),
  };

  test('went through migrations that have not changed since', () => {
    expect(migrationHashes()).toMatchObject(expected.migrations);
  });

  describe.each(Object.entries(copies))('on the %s engine', (_, campus) => {
    const bearing = (token) => createClient(campus.urls, async () => token);
    beforeEach(() => void campus.clock.set(expected.takenAt));

    test('gives the same answers and files', async () => {
      for (const { query, data } of expected.answers)
        expect((await bearing(secrets.token).graphql(query)).data).toEqual(data);
      expect(await fileHashes(campus.ctx)).toEqual(expected.files);
    });

    test('ends each activity at the instant that it would be given today', async () => {
      const activities = await campus.ctx.db.selectFrom('activities').selectAll().execute();
      expect(activities.some(({ endTime }) => endTime)).toBe(true);
      expect(activities).toMatchObject(activities.map(boundsOf));
    });

    test('gives each open report a copy of the text that it is about', async () => {
      const reports = await campus.ctx.db
        .selectFrom('reports')
        .innerJoin('messages', 'messages.id', 'reports.messageId')
        .innerJoin('messages as thread', 'thread.id', 'messages.postId')
        .where('reports.status', '=', 'Open')
        .select(['reportedTitle', 'reportedText', 'reportedImageIds'])
        .select(['thread.title', 'messages.body', 'messages.imageIds'])
        .execute();
      expect(reports).not.toEqual([]);
      expect(reports).toMatchObject(
        reports.map(({ title, body, imageIds }) => ({
          reportedTitle: title,
          reportedText: body,
          reportedImageIds: imageIds,
        })),
      );
    });

    test('serves the same credentials, with the same verdicts', async () => {
      for (const { id, text, verdict } of expected.credentials) {
        expect(await (await campus.visitor.fetch(`/credentials/${id}`)).text()).toBe(text);
        const answer = await campus.visitor.fetch('/credentials/verify', {
          method: 'POST',
          body: text,
        });
        expect(await answer.json()).toMatchObject(verdict);
      }
    });

    test('honours its passwords, sign-ins and service keys', async () => {
      const { visitor } = campus;
      expect(await visitor.call(accountEndpoints.login, secrets.login)).toHaveProperty('token');
      expect(
        await visitor.call(accountEndpoints.refreshToken, secrets.refreshToken),
      ).toHaveProperty('newRefreshToken');
      expect(await bearing(secrets.serviceKey).graphql('{ site { keyScopes } }')).toEqual({
        data: { site: { keyScopes: ['ReadCatalogue'] } },
      });
    });
  });

  test('was made by the same embedded major version, so its directory opens as it is', async () => {
    expect(await postgresMajor(copies.embedded.ctx.db)).toBe(expected.embeddedMajor);
  });
});
