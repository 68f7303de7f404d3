export interface QueryResult {
  command: string;
  rowCount: number;
  rows: unknown[];
}

export interface Connection {
  /** Without parameters, the text may hold several statements; the last one's result is given. */
  query(text: string, parameters?: readonly unknown[]): Promise<QueryResult>;
  release(): void;
}

/** PostgreSQL, reached over the network or embedded. Nothing above this knows which. */
export interface Engine {
  /** A borrowed engine is the embedded one of a server that runs in another process. */
  kind: 'embedded' | 'borrowed' | 'postgres';
  /** Waits for a connection, and gives up after a while unless `patiently` is set. */
  connect(options?: { patiently: boolean }): Promise<Connection>;
  close(): Promise<void>;
}

export const ACQUIRE_TIMEOUT_MS = 30_000;
