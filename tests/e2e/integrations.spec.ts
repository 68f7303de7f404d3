import { once } from 'node:events';
import { createServer } from 'node:http';
import { actAs, addActivity, unique } from './support/arrange.ts';
import { button, field, fill, link, row } from './support/controls.ts';
import { expect, test } from './support/fixtures.ts';

async function listen(server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

test('the finder’s snippet shows its list on another origin, which can frame nothing else', async ({
  open,
  browser,
  request,
  baseURL,
}) => {
  const { id, title } = await addActivity(request);
  const finder = await open();
  await finder.goto(
    `/activities?titlePattern=${encodeURIComponent(title)}&offerTypes=junk&isOpenToMe=true`,
  );
  await button(finder, 'Embed').click();
  await expect(finder.getByText('depend on who is signed in')).toBeVisible();
  await fill(finder, { Colour: '#8a15' });
  await expect(finder.getByText('dark enough for white text')).toBeVisible();
  await fill(finder, { Colour: '#8a1538' });
  await finder.getByRole('dialog').getByRole('combobox').click();
  await finder.getByRole('option', { name: 'Română' }).click();
  await expect(finder.frameLocator('iframe').getByRole('link', { name: title })).toBeVisible();
  const snippet = await field(finder, 'Code for your page').inputValue();

  const site = createServer((_, response) =>
    response
      .writeHead(200, { 'content-type': 'text/html' })
      .end(`${snippet}<iframe id="other" src="${baseURL}/activities"></iframe>`),
  );
  const origin = await listen(site);
  // Not `open`, which fails a test on the refusal that is wanted here.
  const context = await browser.newContext();
  try {
    const page = await context.newPage();
    const refusal = page.waitForEvent('console', (message) =>
      message.text().includes('frame-ancestors'),
    );
    await page.goto(origin);
    await refusal;
    await expect(page.frameLocator('#other').getByRole('link')).toHaveCount(0);

    const list = page.frameLocator('iframe[title="Activities"]');
    await expect(list.getByRole('listitem')).toHaveCount(1);
    await expect(list.getByText('Înscrie-te până pe')).toHaveCSS('color', 'rgb(138, 21, 56)');
    const [opened] = await Promise.all([
      context.waitForEvent('page'),
      list.getByRole('link', { name: title }).click(),
    ]);
    await expect(opened).toHaveURL(new RegExp(`/activities/${id}$`));
  } finally {
    await context.close();
    site.close();
  }
});

test('an Admin adds a webhook through a lost answer, tests it, and resends what failed', async ({
  open,
  request,
}) => {
  let status = 503;
  const receiver = createServer((_, response) => response.writeHead(status).end());
  const address = await listen(receiver);
  const name = `Timetabling ${unique()}`;
  await (
    await actAs(request, { role: 'Admin' })
  )('serviceKeyCreate', { name, scopes: ['ReadAssertions'] });
  const page = await open({ role: 'Admin' });
  await page.goto('/dashboard/serviceKeys');
  await link(row(page, name), 'Webhook').click();
  await button(page, 'Add a webhook').click();
  const save = async (on, Address) => {
    await fill(on, { Address });
    await button(on, 'Save').click();
  };
  await save(page, 'http://rec');
  await expect(page.getByText('holds no user name')).toBeVisible();
  await save(page, 'https://127.0.0.2/');
  await expect(page.getByText('private network')).toBeVisible();
  await page.route('**/graphql', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await save(page, address);
  await expect(page.getByText('cannot be reached')).toBeVisible();
  await button(page, 'Save').click();
  await expect(field(page, 'Secret')).toHaveValue(/^whsec_/);
  await button(page.getByRole('dialog'), 'Close').click();

  await button(page, 'Send a test').click();
  await expect(row(page, 'webhook.test')).toContainText(/answered 503.*Failed/);
  status = 200;
  await button(row(page, 'webhook.test'), 'Resend').click();
  await expect(row(page, 'webhook.test')).toContainText(/answered 200.*Delivered/);

  const second = await page.context().newPage();
  await second.goto(page.url());
  await button(second, 'Edit').click();
  await button(page, 'Switch off').click();
  await expect(page.getByText('It is switched off.')).toBeVisible();
  await save(second, `${address}other`);
  await expect(second.getByRole('dialog').getByRole('alert')).toBeVisible();
  await expect(field(second, 'Address')).toHaveValue(`${address}other`);
  receiver.close();

  const stranger = await open({ role: 'LocalAdmin' });
  await stranger.goto(page.url());
  await expect(stranger.getByRole('heading', { level: 1 })).toHaveText(
    /Page not found|Not available/,
  );
});
