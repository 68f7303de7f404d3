export interface ChartRow {
  label: string;
  /** Null when it is withheld. */
  value: number | null;
}

/** A month as `2027-03` in the reader's words. A year stays as it is. */
export function periodLabel(period: string, language: string): string {
  return period.includes('-')
    ? new Date(period).toLocaleDateString(language, {
        month: 'short',
        year: 'numeric',
        timeZone: 'UTC',
      })
    : period;
}
