import { Alert, AlertTitle } from '@mui/material';
import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Problem } from '#domain/platform/errors.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import type { RowResult } from './selection.tsx';

export type ReportRow = RowResult & { label?: string };

export function BulkReport({
  rows,
  onClose,
}: {
  rows: ReportRow[];
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const alert = useRef<HTMLDivElement>(null);
  // The buttons follow the reader down the list, so the report may be far above them.
  useEffect(() => {
    if (rows.length > 0) alert.current?.focus();
  }, [rows]);
  const done = rows.filter(({ error }) => !error).length;
  const listed = rows.length > LIMITS.batchSize ? rows.filter(({ error }) => error) : rows;
  return (
    <Alert
      ref={alert}
      tabIndex={-1}
      severity={done === rows.length ? 'success' : 'warning'}
      onClose={onClose}
      closeText={t('close')}
    >
      <AlertTitle>{t('bulk.summary', { done, total: rows.length })}</AlertTitle>
      {listed.map(({ itemId, label, error }) => (
        <div key={itemId}>
          <b>{label}:</b> {error ? translateProblem(error as Problem) : t('bulk.done')}
        </div>
      ))}
    </Alert>
  );
}
