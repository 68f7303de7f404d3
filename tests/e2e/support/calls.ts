import { readFileSync } from 'node:fs';
import { expect } from './fixtures.ts';

const OPERATIONS = Object.entries(JSON.parse(readFileSync('web/persisted-queries.json', 'utf8')));

const idOf = (name) => OPERATIONS.find(([, text]) => /\w+ (\w+)/.exec(text)[1] === name)[0];

/** Has the page note its own calls, so that a test can tell at once that one has not been made. */
export async function recordCalls(page) {
  await page.addInitScript(() => {
    const fetch = window.fetch.bind(window);
    window.calls = [];
    window.fetch = (address, request) => {
      const call = { body: JSON.stringify(request?.body ?? ''), at: Date.now(), isAnswered: false };
      window.calls.push(call);
      return fetch(address, request).finally(() => (call.isAnswered = true));
    };
  });
}

export function callsOf(page, name) {
  return page.evaluate((id) => window.calls.filter(({ body }) => body.includes(id)), idOf(name));
}

export async function answered(page, name, count) {
  const answers = async () => (await callsOf(page, name)).filter((call) => call.isAnswered);
  await expect.poll(answers, { intervals: [20] }).toHaveLength(count);
}

/** Hands each call of one operation to `handle`, as Playwright's `route` does. */
export function intercept(page, name, handle, options) {
  const id = idOf(name);
  let left = options?.times ?? Infinity;
  return page.route('**/graphql', (route) =>
    route.request().postData().includes(id) && left-- > 0 ? handle(route) : route.fallback(),
  );
}

/** Keeps back the server's next answer to an operation, until `release` is called. */
export async function holdAnswer(page, name) {
  let release, onHeld;
  const released = new Promise((resolve) => (release = resolve));
  const held = new Promise((resolve) => (onHeld = resolve));
  const hold = async (route) => {
    const response = await route.fetch();
    onHeld();
    await released;
    await route.fulfill({ response });
  };
  await intercept(page, name, hold, { times: 1 });
  return { held, release };
}

/** Lets the next call of an operation reach the server, and cuts the connection before its answer. */
export function loseAnswer(page, name) {
  const lose = async (route) => {
    await route.fetch();
    await route.abort();
  };
  return intercept(page, name, lose, { times: 1 });
}
