import { describe } from 'vitest';
import { testFactors } from './factors.ts';
import { testKeys } from './keys.ts';
import { testSettings } from './settings.ts';
import { setStage } from './stage.ts';

// One file, because each costs a database and a start. The keys come last, since they end every sign-in.
const stage = await setStage();
describe('second factors', () => {
  testFactors(stage);
});
describe('settings', () => {
  testSettings(stage);
});
describe('keys', () => {
  testKeys(stage);
});
