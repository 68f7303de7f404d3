// Other systems at work. The parts share one start-up.
import { describe } from 'vitest';
import { startCampus } from '#tests/support/campus.ts';
import { keyMaker } from '#tests/support/keys.ts';
import { addUser } from '#tests/support/people.ts';
import { guideTests } from './guide.ts';
import { pushingTests } from './pushing.ts';
import { siteTests } from './sites.ts';
import { webhookTests } from './webhooks.ts';

const campus = await startCampus({
  OUTGOING_PRIVATE_RANGES: '127.0.0.1',
  MASTER_KEY: 'a master key that only this test has',
});
const admin = await addUser(campus, { roles: ['Admin'] });
const stage = { campus, admin, addKey: keyMaker(campus, admin) };

describe('the guide', () => {
  guideTests(stage);
});
describe('pushing a catalogue', () => {
  pushingTests(stage);
});
describe('webhooks', () => {
  webhookTests(stage);
});
describe('partners’ sites', () => {
  siteTests(stage);
});
