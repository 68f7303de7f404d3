import { execFileSync } from 'node:child_process';
import { By, Key, until } from 'selenium-webdriver';
import { Driver, Options, ServiceBuilder } from 'selenium-webdriver/firefox.js';
import { DEMO_PASSWORD } from '#api/demo/accounts.ts';
import { actAs, addActivity, signUp, unique } from './support/arrange.ts';
import { expect, test } from './support/fixtures.ts';

const PATIENCE_MS = 60_000;

/** Told where both programs are, Selenium does not try to download them. */
const onPath = (...names) =>
  execFileSync('sh', ['-c', names.map((name) => `command -v ${name}`).join(' || ')], {
    encoding: 'utf8',
  }).trim();

test('in Firefox, a student goes from a search to an application', async ({ request, baseURL }) => {
  const word = unique();
  const activity = await addActivity(request, { title: `Speleology ${word}` });
  const student = await signUp(request, 'Radu');
  const browser = Driver.createSession(
    new Options()
      .setBinary(onPath('firefox-esr', 'firefox'))
      .addArguments('-headless', '--width=1280', '--height=900'),
    new ServiceBuilder(onPath('geckodriver')).build(),
  );
  const find = (path) => browser.wait(until.elementLocated(By.xpath(path)), PATIENCE_MS, path);
  const press = async (name, within = '') =>
    (await find(`${within}//*[self::a or self::button][normalize-space()="${name}"]`)).click();
  const type = async (name, ...keys) => (await find(`//*[@name="${name}"]`)).sendKeys(...keys);

  try {
    await browser.get(`${baseURL}/login`);
    await press('Activities', '//header');
    // A new page takes the focus.
    await find('//main[@id="content"]//h1[.="Activities"]');
    const box = await find('//header//input[@role="combobox"]');
    await box.sendKeys(`speleolgy ${word}`);
    await find(`//*[@role="option"]//mark[.="${word}"]`);
    await box.sendKeys(Key.ARROW_DOWN);
    await find('//*[@role="option"][@aria-selected="true"]');
    await box.sendKeys(Key.ENTER);
    await find(`//h1[.="${activity.title}"]`);
    await press('Apply');

    await type('email', student.email);
    await type('password', DEMO_PASSWORD, Key.ENTER);
    await type('reason', 'I like caves.');
    await (await find('//*[@role="dialog"]//input[@type="checkbox"]')).click();
    await (await find('//*[@role="dialog"]//button[@type="submit"]')).click();
    await find('//h2[.="Your application"]');
  } finally {
    await browser.quit();
  }
  const { enrollments } = await (
    await actAs(request, student)
  ).ask('{ enrollments { nodes { state reason } } }');
  expect(enrollments.nodes).toEqual([{ state: 'Applied', reason: 'I like caves.' }]);
});
