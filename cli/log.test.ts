import { expect, test } from 'vitest';
import { createLog } from './log.ts';

test('a logged error keeps its reason and its cause, and loses rows and addresses', () => {
  const lines = [];
  const cause = Object.assign(new Error('550 <ana.pop@uni.example> is unknown'), {
    code: 'EENVELOPE',
    detail: 'Key (token)=(secret) already exists',
  });
  createLog('info', { write: (line) => lines.push(line) }).error({
    err: new Error('Not sent', { cause }),
  });

  expect(JSON.parse(lines[0]).err).toMatchObject({
    message: 'Not sent',
    cause: { code: 'EENVELOPE', message: '550 <[address]> is unknown' },
  });
  expect(lines[0]).not.toMatch(/ana\.pop|secret/);
});
