import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { ApiConfig } from '#api/platform/config.ts';
import type { BffConfig } from '#bff/platform/config.ts';
import { StartupError } from '#common/server/startup-error.ts';
import type { Settings } from './settings.ts';

export interface Mode {
  demo?: boolean;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;
const EVERY_ADDRESS = /^(0\.0\.0\.0|::)$/;

const IS_BUILT = !import.meta.url.endsWith('.ts');
const pathTo = (built: string, fromSource: string): string =>
  fileURLToPath(new URL(IS_BUILT ? built : fromSource, import.meta.url));

function localUrl(host: string, port: number): string {
  const reachable = EVERY_ADDRESS.test(host) ? '127.0.0.1' : host;
  return `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${port}`;
}

function publicUrlOf({ PUBLIC_URL, HOST, PORT }: Settings): string {
  return PUBLIC_URL ?? localUrl(HOST, PORT);
}

function hostFor(settings: Settings, name: 'HOST' | 'API_HOST', { demo }: Mode): string {
  if (demo && !LOOPBACK.test(settings[name])) {
    throw new StartupError(
      `The demo's passwords are public, so it listens on loopback only. Unset ${name}.`,
    );
  }
  return settings[name];
}

function oidcOf(settings: Settings): ApiConfig['oidc'] {
  const {
    OIDC_ISSUER: issuer,
    OIDC_CLIENT_ID: clientId,
    OIDC_CLIENT_SECRET: clientSecret,
  } = settings;
  if (issuer && clientId && clientSecret)
    return { issuer, clientId, clientSecret, scopes: settings.OIDC_SCOPES };
  if (!issuer && !clientId && !clientSecret) return null;
  throw new StartupError('Set all of OIDC_ISSUER, OIDC_CLIENT_ID and OIDC_CLIENT_SECRET, or none.');
}

function s3Of(settings: Settings): ApiConfig['s3'] {
  const {
    S3_URL: url,
    S3_ACCESS_KEY_ID: accessKeyId,
    S3_SECRET_ACCESS_KEY: secretAccessKey,
  } = settings;
  if (!url && !accessKeyId && !secretAccessKey) return null;
  if (!url || !accessKeyId || !secretAccessKey)
    throw new StartupError(
      'Set all of S3_URL, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY, or none.',
    );
  const { origin, pathname } = new URL(url);
  return {
    endpoint: origin,
    bucket: pathname.replaceAll('/', ''),
    region: settings.S3_REGION,
    credentials: { accessKeyId, secretAccessKey },
  };
}

function clamdOf({ CLAMD_URL: url }: Settings): ApiConfig['clamd'] {
  if (!url) return null;
  if (url.startsWith('unix:')) return { path: url.slice('unix://'.length) };
  const { hostname, port } = new URL(url);
  return { host: hostname.replace(/^\[|\]$/g, ''), port: Number(port) };
}

export function apiConfig(settings: Settings, mode: Mode): ApiConfig {
  const publicUrl = publicUrlOf(settings);
  const supportEmail = settings.SUPPORT_EMAIL ?? (mode.demo ? 'support@demo.example' : null);
  return {
    host: hostFor(settings, 'API_HOST', mode),
    port: settings.API_PORT,
    publicUrl,
    trustedProxies: settings.TRUSTED_PROXIES,
    outgoingPrivateRanges: settings.OUTGOING_PRIVATE_RANGES,
    ssoUrl: settings.SSO_URL ?? `${publicUrl}/sso`,
    samlEntityCategories: settings.SAML_ENTITY_CATEGORIES,
    oidc: oidcOf(settings),
    dataDir: resolve(settings.DATA_DIR),
    databaseUrl: settings.DATABASE_URL ?? null,
    preparedStatements: settings.PREPARED_STATEMENTS,
    s3: s3Of(settings),
    masterKeys: { current: settings.MASTER_KEY ?? null, former: settings.OLD_MASTER_KEY ?? null },
    clamd: clamdOf(settings),
    smtpUrl: settings.SMTP_URL ?? null,
    mailPerMinute: settings.MAIL_PER_MINUTE ?? null,
    mailFrom: settings.MAIL_FROM ?? supportEmail ?? `no-reply@${new URL(publicUrl).hostname}`,
    supportEmail,
    securityEmail: settings.SECURITY_EMAIL ?? null,
    allianceName: settings.ALLIANCE_NAME,
    isDemo: mode.demo ?? false,
  };
}

export function bffConfig(settings: Settings, mode: Mode): BffConfig {
  return {
    host: hostFor(settings, 'HOST', mode),
    port: settings.PORT,
    publicUrl: publicUrlOf(settings),
    apiUrl: settings.API_URL ?? localUrl(settings.API_HOST, settings.API_PORT),
    apiTimeoutMs: settings.API_TIMEOUT_MS,
    publicCacheSeconds: settings.PUBLIC_CACHE_SECONDS,
    corsOrigins: settings.CORS_ORIGINS,
    requestsPerMinute: settings.REQUESTS_PER_MINUTE,
    trustedProxies: settings.TRUSTED_PROXIES,
    webDir: pathTo('../web', '../dist/web'),
    prerendererFile: pathTo('../prerender/worker.js', '../dist/prerender/worker.js'),
    persistedQueriesFile: pathTo('../persisted-queries.json', '../web/persisted-queries.json'),
  };
}
