import { test as base, expect } from '@playwright/test';
import { DEMO_PASSWORD, demoAddressOf } from '#api/demo/accounts.ts';
import { PRERENDERED } from '#common/first-load.ts';

export { expect };

const LOGIN =
  'mutation ($input: AccountLoginInput!) { accountLogin(input: $input) { session { token refreshToken } } }';

/** Has each page load wait for the client, without which a prerendered page's buttons do nothing. */
function awaitingClient(page) {
  for (const name of ['goto', 'reload']) {
    const load = page[name].bind(page);
    page[name] = async (...given) => {
      const response = await load(...given);
      await page.locator(`[${PRERENDERED}]`).waitFor({ state: 'detached' });
      return response;
    };
  }
  return page;
}

export const test = base.extend({
  /**
   * Opens a browser of its own: a visitor's, or one signed in with a demo role or an `email`. Other
   * options go to Playwright. A script error or a policy violation in it fails the test. Its user
   * has chosen to see long forms on one page, unless `hasSteps` is set.
   */
  async open({ browser, baseURL, request }, use) {
    const [contexts, errors] = [[], []];
    await use(
      async ({
        role,
        email = role && demoAddressOf(role),
        language = 'en',
        hasSteps,
        ...options
      } = {}) => {
        let tokens = {};
        if (email) {
          const answer = await request.post('/graphql', {
            data: { query: LOGIN, variables: { input: { email, password: DEMO_PASSWORD } } },
          });
          tokens = (await answer.json()).data.accountLogin.session;
        }
        const localStorage = Object.entries({
          ...tokens,
          ...(!hasSteps && { showsAllSteps: 'true' }),
        }).map(([name, value]) => ({ name, value }));
        const context = await browser.newContext({
          locale: language,
          reducedMotion: 'reduce',
          storageState: { cookies: [], origins: [{ origin: baseURL, localStorage }] },
          ...options,
        });
        contexts.push(context);
        context.on('weberror', (error) => errors.push(String(error.error())));
        context.on('console', (message) => {
          // The browser also logs each refused request, which some tests cause on purpose.
          if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
            errors.push(message.text());
        });
        return awaitingClient(await context.newPage());
      },
    );
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

/** The newest mail to an address whose subject matches, once it has arrived. */
export async function mailTo(request, address, subject = '') {
  const find = async () =>
    (await (await request.get('/mailbox.json', { params: { to: address } })).json()).find((mail) =>
      mail.subject.match(subject),
    );
  await expect.poll(find).toBeDefined();
  return find();
}
