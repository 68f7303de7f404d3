import { DOMParser } from '@xmldom/xmldom';
import Parser from 'rss-parser';
import { expect, test } from 'vitest';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { HOUR } from '#domain/platform/time.ts';
import { amendActivity, COMPLETE_ACTIVITY, publishActivity } from '#tests/support/activities.ts';
import { PUBLIC_URL } from '#tests/support/campus.ts';
import { addStaff } from '#tests/support/people.ts';

const HOSTILE = `</script><img src=x> ]]> &amp; "ș" $& {{name}}`;

export function siteTests({ campus }) {
  const { visitor } = campus;
  const textAt = async (path, client = visitor) => (await client.fetch(path)).text();

  test('a feed parser reads the Atom, with the finder’s filters, and texts stay text', async () => {
    const staff = await addStaff(campus);
    const course = await publishActivity(staff, {
      title: HOSTILE,
      shortDescription: `${HOSTILE}\uFFFF`,
    });
    campus.clock.advance(HOUR);
    const mooc = await publishActivity(staff, { offerType: 'MOOC' });
    await publishActivity(staff, { offerType: 'Job' });
    await staff.coordinator.call(activities.create, COMPLETE_ACTIVITY);
    campus.clock.advance(HOUR);
    await amendActivity(staff, course, { ectsCredits: 4.5 });

    const path = `/feeds/activities.atom?institutions=${staff.institution.id}&lng=ro&utm_source=x`;
    const read = async (address) =>
      new Parser({ customFields: { item: ['updated'] } }).parseString(
        await textAt(address, staff.coordinator),
      );
    for (const types of ['Course,Mooc', 'Course&offerTypes=MOOC', '["Course","MOOC"]']) {
      const { items } = await read(`${path}&offerTypes=${types}`);
      expect(items.map(({ link }) => link)).toEqual(
        [mooc, course].map(({ id }) => `${PUBLIC_URL}/activities/${id}`),
      );
    }
    const first = await textAt(`${path}&pageSize=2`);
    const next = Array.from(new DOMParser().parseFromString(first).getElementsByTagName('link'))
      .find((link) => link.getAttribute('rel') === 'next')
      .getAttribute('href');
    expect((await read(next.replace(PUBLIC_URL, ''))).items).toMatchObject([
      {
        title: HOSTILE,
        author: 'Test University',
        updated: campus.clock.now(),
        summary: `${HOSTILE}\uFFFD\n\nCurs · 01/04/2027 – 10/04/2027 · La distanță · 4,5 ECTS · Înscrie-te până pe 15/03/2027`,
      },
    ]);
  });

  test('only the embedded list can be framed, and it holds no script', async () => {
    const staff = await addStaff(campus);
    await publishActivity(staff, { title: HOSTILE, shortDescription: HOSTILE });
    const page = await textAt(
      `/embed/activities?providerId=${staff.institution.id}&colour=8a1538&keyword=`,
    );
    expect(page).toContain('&lt;/script&gt;&lt;img src=x&gt; ]]&gt; &amp;amp;');
    expect(page).toContain('--colour:#8a1538');
    expect(page).not.toMatch(/<(script|img|link)/);

    const isFrameable = async (path) => {
      const { headers } = await visitor.fetch(path);
      return (
        !headers.has('x-frame-options') ||
        !headers.get('content-security-policy').includes("frame-ancestors 'none'")
      );
    };
    const others = [
      '/',
      '/activities',
      '/activities?a=/embed/',
      '/embed/',
      '/embed/a/b',
      '/feeds/activities.atom',
      '/oeapi/v6/',
    ];
    for (const path of ['/embed/activities', ...others])
      expect([path, await isFrameable(path)]).toEqual([path, !others.includes(path)]);
  });

  test.each([
    ['/embed/activities?offerTypes=Course,Party', 400, 'text/html', 'not valid: offerTypes'],
    ['/embed/activities?<b>=1&lng=ro', 400, 'text/html', 'nu o cunoaștem: &lt;b&gt;'],
    ['/embed/activities?colour=ffff00', 400, 'text/html', 'dark enough'],
    ['/embed/activities?colour=000;x:y', 400, 'text/html', 'dark enough'],
    ['/embed/activities?scope=All', 400, 'text/html', 'do not know: scope'],
    ['/embed/courses', 404, 'text/html', '/embed/activities'],
    ['/feeds/activities.atom?pageSize=101', 400, 'text/plain', 'not valid: pageSize'],
    ['/feeds/activities.atom?search=%00', 400, 'text/plain', 'not valid: search'],
    ['/feeds/activities.rss', 404, 'text/plain', '/feeds/activities.atom'],
  ])('%s is refused in its own form', async (path, status, type, reason) => {
    const response = await visitor.fetch(path, { headers: { accept: 'text/html' } });
    expect([response.status, response.headers.get('content-type')]).toEqual([
      status,
      `${type}; charset=utf-8`,
    ]);
    expect(await response.text()).toContain(reason);
  });

  test('an activity’s page describes it in schema.org’s terms, and a draft’s says nothing', async () => {
    const staff = await addStaff(campus);
    const dataOf = async ({ id }) => {
      const [, json] =
        /<script type="application\/ld\+json">(.*?)<\/script>/s.exec(
          await textAt(`/activities/${id}`),
        ) ?? [];
      return json && JSON.parse(json);
    };
    const published = async (fields) =>
      dataOf(await publishActivity(staff, { title: HOSTILE, ...fields }));
    expect(await published()).toMatchObject({
      '@type': 'Course',
      name: HOSTILE,
      description: 'Short.',
      provider: { name: 'Test University' },
      hasCourseInstance: { startDate: '2027-04-01', location: [{ '@type': 'VirtualLocation' }] },
    });
    const onSite = { participationMode: 'InPerson', location: 'Aula, Cluj' };
    expect(await published({ ...onSite, offerType: 'Talk', startTime: '18:00' })).toMatchObject({
      '@type': 'Event',
      startDate: '2027-04-01T15:00:00.000Z',
      location: [{ '@type': 'Place', address: 'Aula, Cluj' }],
    });
    expect(
      await published({ ...onSite, offerType: 'Job', description: 'Use `<b>`.' }),
    ).toMatchObject({
      '@type': 'JobPosting',
      title: HOSTILE,
      description: '<p>Use &lt;b&gt;.</p>',
      datePosted: campus.clock.now(),
      hiringOrganization: { name: 'Test University' },
      jobLocation: { address: { addressCountry: 'RO' } },
    });
    expect(
      await dataOf(await staff.coordinator.call(activities.create, COMPLETE_ACTIVITY)),
    ).toBeUndefined();
  });
}
