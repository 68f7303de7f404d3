import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SETTING_NAMES } from './settings.ts';

/** These say where things are inside the containers, which is the file's own business. */
const INSIDE = ['API_HOST', 'API_PORT', 'METRICS_HOST', 'API_URL', 'DATA_DIR'];

test('Compose passes on every setting', () => {
  const compose = readFileSync('docker-compose.yml', 'utf8');
  expect(SETTING_NAMES.filter((name) => !compose.includes(`\${${name}:`))).toEqual(INSIDE);
});

test('the manual describes every setting', () => {
  const manual = readFileSync('docs/settings.md', 'utf8');
  expect(SETTING_NAMES.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
