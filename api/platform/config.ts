import type { MasterKeys } from './secrets/vault.ts';

export interface S3Config {
  endpoint: string;
  bucket: string;
  region: string;
  credentials: { accessKeyId: string; secretAccessKey: string };
}

export interface ApiConfig {
  host: string;
  port: number;
  /** The address of the web client, without a trailing slash. Links and credentials start with it. */
  publicUrl: string;
  /** The addresses and ranges whose X-Forwarded-For is believed. */
  trustedProxies: string[];
  /** The private addresses and ranges that webhooks and metadata may be at. */
  outgoingPrivateRanges: string[];
  /** The address at which identity providers reach the `/sso` paths, without a trailing slash. */
  ssoUrl: string;
  /** The entity categories that our SAML metadata claims. */
  samlEntityCategories: string[];
  /** The federation's OpenID Connect proxy. */
  oidc: { issuer: string; clientId: string; clientSecret: string; scopes: string } | null;
  dataDir: string;
  /** Null runs the embedded database in `dataDir`. */
  databaseUrl: string | null;
  /** Under `auto`, they are used unless a pooler stands between. */
  preparedStatements: 'auto' | 'on' | 'off';
  /** Null keeps uploads in `dataDir`. */
  s3: S3Config | null;
  masterKeys: MasterKeys;
  /** Where clamd listens. Null scans nothing. */
  clamd: { path: string } | { host: string; port: number } | null;
  smtpUrl: string | null;
  /** Over all processes. Null sends as fast as the mail server takes it. */
  mailPerMinute: number | null;
  mailFrom: string;
  supportEmail: string | null;
  securityEmail: string | null;
  allianceName: string;
  isDemo: boolean;
}
