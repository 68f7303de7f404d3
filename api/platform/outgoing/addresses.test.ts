import { expect, test } from 'vitest';
import { isCallable, isPlainlyPrivate, judgingLookup } from './addresses.ts';

// oxfmt-ignore
const PRIVATE = [
  '0.0.0.0', '10.1.2.3', '100.64.0.1', '127.0.0.2', '169.254.10.10', '172.31.0.1', '192.168.0.1',
  '198.18.0.1', '224.0.0.1', '255.255.255.255', '::', '::1', '::a00:1', '::ffff:10.0.0.1',
  '64:ff9b::a00:1', '2002:a00:1::', 'fc00::1', 'fe80::1', 'fec0::1', 'ff02::1', 'no address',
];

test('only public addresses may be called', () => {
  expect(PRIVATE.filter((ip) => isCallable(ip, []))).toEqual([]);
  expect(['93.184.215.14', '2a00:1450::1'].map((ip) => isCallable(ip, []))).toEqual([true, true]);
});

test('the setting opens its own addresses and ranges, and no other', () => {
  expect(PRIVATE.filter((ip) => isCallable(ip, ['10.1.0.0/16', '127.0.0.1', 'fc00::/7']))).toEqual([
    '10.1.2.3',
    'fc00::1',
  ]);
});

test.each([
  ['https://2130706433/', true],
  ['https://0x7f.1/', true],
  ['https://[::ffff:192.168.0.1]/', true],
  ['https://hooks.LOCALHOST./', true],
  ['https://localhost.example.org/', false],
  ['https://93.184.215.14/', false],
])('%s is plainly private: %s', (address, verdict) => {
  expect(isPlainlyPrivate(new URL(address), [])).toBe(verdict);
});

test('a name gives the socket only those of its addresses that may be called', async () => {
  const resolve = (allowed) =>
    new Promise((done) =>
      judgingLookup(allowed)('localhost', { all: true }, (error, found) => done(error ?? found)),
    );
  expect(await resolve([])).toMatchObject({ fault: 'PrivateAddress' });
  expect(await resolve(['127.0.0.1'])).toEqual([{ address: '127.0.0.1', family: 4 }]);
});
