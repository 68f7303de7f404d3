export interface BffConfig {
  host: string;
  port: number;
  publicUrl: string;
  apiUrl: string;
  /** The built web client. */
  webDir: string;
  persistedQueriesFile: string;
}
