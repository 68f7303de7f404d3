import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/** The headless shell comes first: it opens a page for a fraction of the work. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

function installed() {
  const onPath = process.env.PATH.split(delimiter).flatMap((directory) =>
    NAMES.map((name) => join(directory, name)),
  );
  return [process.env.CHROMIUM_PATH, chromium.executablePath(), ...onPath].find(
    (path) => path && existsSync(path),
  );
}

/** Finds a Chromium, or installs one. Playwright's own download comes last, because proxies often block it. */
export function findChromium() {
  const installers = [
    ...(process.getuid?.() === 0 ? ['apt-get update -qq && apt-get install -y -qq chromium'] : []),
    'npx playwright install chromium',
  ];
  for (const command of installers) {
    if (!installed())
      spawnSync(command, {
        shell: true,
        stdio: 'inherit',
        env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      });
  }
  const path = installed();
  if (!path)
    throw new Error('No Chromium could be found or installed. Install one, and set CHROMIUM_PATH.');
  return path;
}
