import { z } from 'zod';
import { StartupError } from '#common/server/startup-error.ts';

function port(): z.ZodType<number> {
  const error = 'a port number from 1 to 65535';
  return z.coerce.number({ error }).int({ error }).min(1, { error }).max(65_535, { error });
}

function url(protocol: RegExp, error: string): z.ZodURL {
  return z.url({ protocol, error });
}

function origin(error: string): z.ZodType<string, string> {
  return url(/^https?$/, error)
    .regex(/^https?:\/\/[^/?#@]+\/?$/, { error })
    .transform((address) => new URL(address).origin);
}

function count(): z.ZodType<number> {
  const error = 'a whole number from 1 to 100000000';
  return z.coerce.number({ error }).int({ error }).min(1, { error }).max(1e8, { error });
}

const email = z.email({ error: 'an e-mail address' });
const ipRange = z
  .union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])
  .refine((range) => !range.endsWith('/0'));
const masterKey = z
  .string()
  .min(32, { error: 'at least 32 random characters, as `openssl rand -base64 32` prints' });
const CLAMD = 'an address such as tcp://127.0.0.1:3310 or unix:///run/clamav/clamd.ctl';
const ipRanges = z
  .string()
  .transform((list) => list.split(/\s*,\s*/))
  .refine((list) => list.every((each) => ipRange.safeParse(each).success), {
    error: 'IP addresses or ranges with commas between them, such as 127.0.0.1,10.0.0.0/8',
  });
const ORIGIN = 'an http or https address without a path, such as https://campus.example.org';
const BUCKET = 'a server and a bucket, such as https://s3.example.org/campus';

/** Each error text completes "NAME must be". docs/settings.md describes every setting. */
const settingsSchema = z.object({
  HOST: z.string().default('127.0.0.1'),
  PORT: port().default(3000),
  API_HOST: z.string().default('127.0.0.1'),
  API_PORT: port().default(3001),
  METRICS_HOST: z.string().default('127.0.0.1'),
  METRICS_PORT: port().optional(),
  PUBLIC_URL: origin(ORIGIN).optional(),
  API_URL: url(/^https?$/, 'an http or https address').optional(),
  TRUSTED_PROXIES: ipRanges.default(['127.0.0.0/8', '::1']),
  OUTGOING_PRIVATE_RANGES: ipRanges.default([]),
  SSO_URL: url(/^https?$/, 'an http or https address')
    .transform((address) => address.replace(/\/$/, ''))
    .optional(),
  SAML_ENTITY_CATEGORIES: z
    .string()
    .transform((list) => list.split(/\s*,\s*/))
    .pipe(z.array(z.url({ error: 'addresses with commas between them' })))
    .default([]),
  OIDC_ISSUER: url(/^https?$/, 'an https address')
    .regex(/^(https:|http:\/\/(localhost|127\.0\.0\.1)(:\d+)?(\/|$))/, {
      error: 'an https address',
    })
    .optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_SCOPES: z
    .string()
    .default('openid profile email schac_home_organization voperson_external_affiliation'),
  API_TIMEOUT_MS: count().default(15_000),
  REQUESTS_PER_MINUTE: count().default(600),
  PUBLIC_CACHE_SECONDS: z
    .string()
    .regex(/^(\d|10)$/, { error: 'a whole number from 0 to 10' })
    .transform(Number)
    .default(8),
  CORS_ORIGINS: z
    .string()
    .transform((list) => list.split(/\s*,\s*/))
    .pipe(z.array(origin('addresses without a path, with commas between them')))
    .default([]),
  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, {
      error: 'an address such as postgres://user:password@host/database',
    })
    .optional(),
  PREPARED_STATEMENTS: z.enum(['auto', 'on', 'off'], { error: 'auto, on or off' }).default('auto'),
  S3_URL: url(/^https?$/, BUCKET)
    .regex(/^https?:\/\/[^/?#@]+\/[a-z\d][a-z\d.-]+\/?$/, { error: BUCKET })
    .optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  MASTER_KEY: masterKey.optional(),
  OLD_MASTER_KEY: masterKey.optional(),
  BACKUP_RECIPIENTS: z
    .string()
    .regex(/^age1[a-z\d]+(\s*,\s*age1[a-z\d]+)*$/, {
      error: 'age public keys, which begin with age1, with commas between them',
    })
    .transform((list) => list.split(/\s*,\s*/))
    .default([]),
  CLAMD_URL: url(/^(tcp|unix)$/, CLAMD)
    .regex(/^(tcp:\/\/[^/?#@]+:\d+\/?|unix:\/\/\/[^?#%]+)$/, { error: CLAMD })
    .optional(),
  SMTP_URL: url(/^smtps?$/, 'an address such as smtps://user:password@host').optional(),
  MAIL_PER_MINUTE: count().optional(),
  MAIL_FROM: email.optional(),
  SUPPORT_EMAIL: email.optional(),
  SECURITY_EMAIL: email.optional(),
  ALLIANCE_NAME: z
    .string()
    .max(100, { error: 'at most 100 characters long' })
    .default('Alliance Campus'),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error'], { error: 'debug, info, warn or error' })
    .default('info'),
});

export type Settings = z.output<typeof settingsSchema>;

export const SETTING_NAMES = Object.keys(settingsSchema.shape);

/** An empty value counts as unset. A bad one is never repeated, because it may hold a password. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]),
  );
  const { data, error } = settingsSchema.safeParse(given);
  if (data) return data;
  const [issue] = error.issues;
  throw new StartupError(`${String(issue?.path[0])} must be ${issue?.message}.`);
}
