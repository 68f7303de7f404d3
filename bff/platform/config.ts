export interface BffConfig {
  host: string;
  port: number;
  publicUrl: string;
  apiUrl: string;
  /** How long a read may take. */
  apiTimeoutMs: number;
  /** How long visitors share one drawing of a page, or one reading of a calendar. */
  publicCacheSeconds: number;
  corsOrigins: string[];
  requestsPerMinute: number;
  trustedProxies: string[];
  /** The built web client. */
  webDir: string;
  /** The built module that renders the client's public pages. */
  prerendererFile: string;
  persistedQueriesFile: string;
}
