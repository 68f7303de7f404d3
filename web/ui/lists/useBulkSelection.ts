import { useState } from 'react';
import { useRevalidator } from 'react-router';
import { LIMITS } from '#domain/platform/limits.ts';
import { showToast } from '#web/platform/commands/notices.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { problemOf } from '#web/platform/request-error.ts';
import type { ReportRow } from './BulkReport.tsx';
import type { RowSelection, SelectableItem } from './selection.tsx';

/** Every row that the filter matches, on all pages. */
export interface Matching {
  /** Changes with the filter, which ends a selection made under the last one. */
  key: string;
  totalCount: number;
  load: () => Promise<SelectableItem[]>;
}

interface BulkSelection extends Omit<RowSelection, 'Checkbox'> {
  setIds: (ids: readonly string[]) => void;
  selectMatching: () => Promise<void>;
  /** From 0 to 1, while rows are being fetched or sent. */
  progress: number | null;
  report: ReportRow[] | null;
  closeReport: () => void;
}

export function useBulkSelection(
  page: readonly SelectableItem[],
  matching?: Matching,
): BulkSelection {
  const { revalidate } = useRevalidator();
  const [ids, setIds] = useState<readonly string[]>([]);
  const [all, setAll] = useState<{ key: string; items: SelectableItem[] }>();
  const [progress, setProgress] = useState<number | null>(null);
  const [report, setReport] = useState<ReportRow[] | null>(null);
  if (all && all.key !== matching?.key) {
    setAll(undefined);
    setIds([]);
  }
  // The page has the newer versions of the rows that it shows.
  const known = new Map([...(all?.items ?? []), ...page].map((item) => [item.id, item]));
  const chosen = new Set(ids);

  return {
    selected: [...known.values()].filter(({ id }) => chosen.has(id)),
    progress,
    report,
    closeReport: () => setReport(null),
    setIds,
    toggle: (id) => setIds(chosen.has(id) ? ids.filter((each) => each !== id) : [...ids, id]),

    async selectMatching() {
      if (!matching) return;
      setProgress(0);
      try {
        const items = await matching.load();
        setAll({ key: matching.key, items });
        setIds(items.map(({ id }) => id));
      } catch (error) {
        showToast('error', translateProblem(problemOf(error)));
      }
      setProgress(null);
    },

    async finish(sent, firstResults, send) {
      const results = [...firstResults];
      for (let from = LIMITS.batchSize; from < sent.length; from += LIMITS.batchSize) {
        setProgress(from / sent.length);
        results.push(...(await send(sent.slice(from, from + LIMITS.batchSize))));
      }
      if (sent.length > LIMITS.batchSize) await revalidate();
      setProgress(null);
      setReport(results.map((result, index) => ({ ...result, label: sent[index]?.label })));
      setIds(results.filter(({ error }) => error).map(({ itemId }) => itemId));
      setAll(undefined);
    },
  };
}
