// The parts are modules of one test file, so that they share one database.
import { describe } from 'vitest';
import { testDownload } from './download.ts';
import { testErasure } from './erasure.ts';
import { testHandover } from './handover.ts';
import { testHooks } from './hooks.ts';
import { setStage } from './stage.ts';

const stage = await setStage();

describe('the hooks', () => {
  testHooks(stage);
});
describe('the download', () => {
  testDownload(stage);
});
describe('erasure', () => {
  testErasure(stage);
});
describe('leaving is refused, with a request to hand over, for', () => {
  testHandover(stage);
});
