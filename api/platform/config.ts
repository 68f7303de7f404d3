export interface ApiConfig {
  host: string;
  port: number;
  /** The address of the web client, without a trailing slash. Links and credentials start with it. */
  publicUrl: string;
  /** The addresses and ranges whose X-Forwarded-For is believed. */
  trustedProxies: string[];
  dataDir: string;
  /** Null runs the embedded database in `dataDir`. */
  databaseUrl: string | null;
  smtpUrl: string | null;
  mailFrom: string;
  supportEmail: string | null;
  allianceName: string;
  isDemo: boolean;
}
