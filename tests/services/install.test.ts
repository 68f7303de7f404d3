import { rmSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { ATTRIBUTES } from '#api/features/federation/saml/attributes.ts';
import { findChromium } from '#tests/e2e/support/chromium.ts';
import { button, field, fill, heading, link, row } from '#tests/e2e/support/controls.ts';
import { runCampus } from '#tests/support/command.ts';
import { freePorts } from '#tests/support/ports.ts';
import { metadataSchemaFaults, startSimpleSamlPhp } from '#tests/support/simplesamlphp.ts';
import { freshStorage } from '#tests/support/storage.ts';

const STUDENT_IDENTIFIER = 'urn:schac:personalUniqueCode:int:esi:uni.example:1';

test('a new installation gets its Admin, who connects a SimpleSAMLphp provider that signs a student in', async () => {
  const [PORT, API_PORT, providerPort] = await freePorts(3);
  const settings = { ...(await freshStorage()), PORT, API_PORT };
  const baseURL = `http://127.0.0.1:${PORT}`;
  onTestFinished(() => rmSync(settings.DATA_DIR, { recursive: true }));
  const server = runCampus(['serve'], settings);
  onTestFinished(() => server.stop());
  expect(await server.started()).toContain('campus admin create');
  const { stdout } = await runCampus(['admin', 'create', '--email', 'first@uni.example'], settings)
    .ended;

  const browser = await chromium.launch({ executablePath: findChromium() });
  onTestFinished(() => browser.close());
  const admin = await browser.newPage({ baseURL });
  await admin.goto(/http\S+/.exec(stdout)[0]);
  await fill(admin, {
    'New password': 'First-admin-1',
    'Repeat the new password': 'First-admin-1',
  });
  await button(admin, 'Save the password').click();
  await fill(admin, { 'E-mail': 'first@uni.example', Password: 'First-admin-1' });
  await button(admin, 'Sign in').click();
  await link(row(admin, 'Add the partner universities'), 'Institutions').click();
  await button(admin, 'Add an institution').click();
  await fill(admin, {
    Name: 'Test University',
    'E-mail domain': 'uni.example',
    City: 'Iași',
    Country: 'RO',
    Latitude: '47.2',
    Longitude: '27.6',
  });
  await button(admin, 'Save').click();

  const serviceProviderMetadata = await (await fetch(`${baseURL}/sso/saml/metadata`)).text();
  expect(metadataSchemaFaults(serviceProviderMetadata)).toBe('');
  expect(metadataSchemaFaults(serviceProviderMetadata.replace(' index="1"', ''))).toContain(
    'index',
  );
  const provider = await startSimpleSamlPhp({
    port: providerPort,
    scope: 'uni.example',
    serviceProviderMetadata,
    users: {
      'stefan:secret': {
        [ATTRIBUTES.eduPersonPrincipalName]: 'stefan@uni.example',
        [ATTRIBUTES.eduPersonScopedAffiliation]: ['member@uni.example', 'student@uni.example'],
        [ATTRIBUTES.mail]: 'stefan@uni.example',
        [ATTRIBUTES.givenName]: 'Ștefan',
        [ATTRIBUTES.sn]: 'Țurcanu',
        [ATTRIBUTES.schacPersonalUniqueCode]: STUDENT_IDENTIFIER,
        employeeNumber: '1',
      },
      'namesake:secret': {
        [ATTRIBUTES.eduPersonPrincipalName]: 'stefan@uni.example',
        [ATTRIBUTES.mail]: 'stefan@uni.example',
        employeeNumber: '2',
      },
    },
  });
  onTestFinished(() => provider.close());
  await button(admin, 'Configure').click();
  await field(admin, 'Metadata (XML)').fill(await provider.metadata());
  await button(admin.getByRole('dialog'), 'Save').click();
  await admin.getByRole('dialog').waitFor({ state: 'hidden' });

  async function signIn(username) {
    const page = await browser.newPage({ baseURL });
    await page.goto('/profile?tab=account');
    await page.getByRole('combobox', { name: 'Your university' }).selectOption('Test University');
    await button(page, 'Continue to my university').click();
    await page.locator('#username').fill(username);
    await page.locator('#password').fill('secret');
    await page.keyboard.press('Enter');
    return page;
  }
  const student = await signIn('stefan');
  await heading(student, 'Linked university accounts').waitFor();
  expect(await row(student, 'Studies at').textContent()).toContain('Validated');
  expect(await button(student, 'Account: Ștefan Țurcanu').count()).toBe(1);
  expect(await row(student, 'Test University').textContent()).toContain(STUDENT_IDENTIFIER);

  // The same user name with another targeted id is somebody else, who must give another address.
  await heading(await signIn('namesake'), 'One more step').waitFor();
}, 300_000);
