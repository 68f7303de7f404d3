import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ATTRIBUTES } from '#api/features/federation/saml/attributes.ts';
import { makeKeys } from './saml.ts';
import { temporaryDirectory } from './temporary.ts';

const PAGES = '/usr/share/simplesamlphp/www';

const php = (value) =>
  `json_decode(base64_decode('${Buffer.from(JSON.stringify(value)).toString('base64')}'), true)`;

/** What the OASIS schema of SAML metadata, which SimpleSAMLphp ships, finds wrong. */
export function metadataSchemaFaults(xml) {
  const script = `$xml = new DOMDocument(); $xml->loadXML(stream_get_contents(STDIN));
    $xml->schemaValidate('${PAGES}/../schemas/saml-schema-metadata-2.0.xsd');`;
  return execFileSync('php', ['-d', 'display_errors=1', '-r', script], {
    input: xml,
    stdio: 'pipe',
  }).toString();
}

/** Debian's SimpleSAMLphp on loopback, as a provider that wants signed requests and encrypts its assertions. */
export async function startSimpleSamlPhp({ port, scope, users, serviceProviderMetadata }) {
  if (!existsSync(PAGES))
    throw new Error('Install simplesamlphp, php-cli, php-xml and php-mbstring.');
  const [directory, url, keys] = [temporaryDirectory(), `http://localhost:${port}`, makeKeys()];
  const config = {
    baseurlpath: `${url}/`,
    certdir: directory,
    metadatadir: directory,
    tempdir: join(directory, 'tmp'),
    secretsalt: 'test-salt',
    'auth.adminpassword': 'test-password',
    technicalcontact_email: `help@${scope}`,
    'logging.handler': 'errorlog',
    'enable.saml20-idp': true,
    'module.enable': { exampleauth: true, core: true, saml: true },
    'session.cookie.secure': false,
    'session.phpsession.savepath': join(directory, 'tmp'),
    'metadata.sources': [{ type: 'flatfile' }, { type: 'xml', file: join(directory, 'sp.xml') }],
  };
  const hosted = {
    host: '__DEFAULT__',
    privatekey: 'key.pem',
    certificate: 'certificate.pem',
    auth: 'people',
    scope: [scope],
    'attributes.NameFormat': 'urn:oasis:names:tc:SAML:2.0:attrname-format:uri',
    attributeencodings: { [ATTRIBUTES.eduPersonTargetedID]: 'raw' },
    authproc: {
      10: { class: 'core:TargetedID', attributename: 'employeeNumber', nameId: true },
      20: { class: 'core:AttributeMap', eduPersonTargetedID: ATTRIBUTES.eduPersonTargetedID },
    },
    'assertion.encryption': true,
    'validate.authnrequest': true,
  };
  const files = {
    'config.php': `<?php $config = ${php(config)};`,
    'authsources.php': `<?php $config = ['people' => ['exampleauth:UserPass'] + ${php(users)}];`,
    'saml20-idp-hosted.php': `<?php $metadata['${url}/idp'] = ${php(hosted)};`,
    'key.pem': keys.privateKey,
    'certificate.pem': keys.certificate,
    'sp.xml': serviceProviderMetadata,
  };
  mkdirSync(config.tempdir);
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(directory, name), content);

  const server = spawn('php', ['-S', `127.0.0.1:${port}`, '-t', PAGES], {
    env: { ...process.env, SIMPLESAMLPHP_CONFIG_DIR: directory },
  });
  // It says on standard error that it is listening.
  await once(server.stderr, 'data');
  server.stderr.resume();
  return {
    metadata: async () => (await fetch(`http://127.0.0.1:${port}/saml2/idp/metadata.php`)).text(),
    async close() {
      server.kill();
      await once(server, 'close');
      rmSync(directory, { recursive: true });
    },
  };
}
