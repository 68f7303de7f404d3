import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createClient } from '#tests/support/client.ts';
import { runCampus } from '#tests/support/command.ts';
import { freePorts } from '#tests/support/ports.ts';
import { freshStorage } from '#tests/support/storage.ts';

test('the demo prints its accounts, keeps its data, and is refused as a real installation', async () => {
  const [PORT, API_PORT] = await freePorts(2);
  const settings = { ...(await freshStorage()), PORT, API_PORT };
  onTestFinished(() => rmSync(settings.DATA_DIR, { recursive: true }));
  const visitor = createClient({ bff: `http://127.0.0.1:${settings.PORT}` });
  const catalogue = async () => {
    const server = runCampus(['serve', '--demo'], settings);
    onTestFinished(() => server.stop());
    expect(await server.started()).toMatch(
      /running at http:\/\/127\.0\.0\.1:\d+[^]*Campus-demo-1[^]*student@demo\.example/,
    );
    const { data } = await visitor.graphql(
      '{ institutions { totalCount } activities(first: 100) { nodes { id } } }',
    );
    expect((await server.stop()).status).toBe(0);
    return data;
  };

  const first = await catalogue();
  expect(first.institutions.totalCount).toBe(9);
  expect(await catalogue()).toEqual(first);
  expect(await runCampus(['serve'], settings).ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('This database holds the demo.'),
  });
});
