import { readFileSync, statSync } from 'node:fs';

/** Looks up the web client's operations by hash. The file is read again if a miss finds it changed. */
export function persistedQueries(file: string): (hash: string) => string | null {
  let queries = new Map<string, string>();
  let readAt: number | undefined;

  return (hash) => {
    if (!queries.has(hash)) {
      const changedAt = statSync(file, { throwIfNoEntry: false })?.mtimeMs;
      if (changedAt !== undefined && changedAt !== readAt) {
        queries = new Map(
          Object.entries(JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>),
        );
        readAt = changedAt;
      }
    }
    return queries.get(hash) ?? null;
  };
}
