import type { Logger } from 'pino';
import type { ApiConfig } from '#api/platform/config.ts';

export interface Finding {
  level: 'ok' | 'warn' | 'FAIL';
  /** What was seen and, unless all is well, what to change. */
  text: string;
}

export interface Patient {
  config: ApiConfig;
  log: Logger;
  /** How far ahead of ours the clock of each server that told us the time is, in milliseconds. */
  clocks: Map<string, number>;
}

export type Check = (patient: Patient) => Promise<Finding[]>;

export const PATIENCE_MS = 20_000;

export const ok = (text: string): Finding => ({ level: 'ok', text });
export const warn = (text: string): Finding => ({ level: 'warn', text });
export const fail = (text: string): Finding => ({ level: 'FAIL', text });

/** The innermost error says most, such as "certificate has expired". */
export function reasonOf(error: unknown): string {
  const { cause, message, code } = error as NodeJS.ErrnoException;
  return cause ? reasonOf(cause) : (message || String(code)).replace(/\s+/g, ' ');
}
