import { BarChart } from '@mui/x-charts/BarChart';
import type { ReactNode } from 'react';
import type { ChartRow } from './rows.ts';

interface PlotProps {
  rows: readonly ChartRow[];
  isOverTime: boolean;
  format: (value: number | null) => string;
}

/** The width of a digit, for the room that the longest figure needs on the axis. */
const DIGIT = 8;

/** Fills its parent. The keyboard and screen readers have the chart's table instead. */
export function Plot({ rows, isOverTime, format }: PlotProps): ReactNode {
  const data = rows.map(({ value }) => value ?? 0);
  const shown = (index: number): string => format(rows[index]?.value ?? null);
  const room = DIGIT * (3 + Math.max(...data.map((_, index) => shown(index).length)));
  // By position, since two rows may have one label.
  const bands = {
    scaleType: 'band',
    data: rows.map((_, index) => index),
    valueFormatter: (index: number) => rows[index]?.label ?? '',
    categoryGapRatio: 0.35,
  } as const;
  const series = {
    data,
    color: 'var(--mui-palette-primary-main)',
    valueFormatter: (_: unknown, { dataIndex }: { dataIndex: number }) => shown(dataIndex),
  };
  const shared = {
    borderRadius: 3,
    hideLegend: true,
    skipAnimation: true,
    disableKeyboardNavigation: true,
  };
  return isOverTime ? (
    <BarChart
      {...shared}
      series={[series]}
      xAxis={[bands]}
      yAxis={[
        {
          width: room,
          tickMinStep: 1,
          valueFormatter: format,
          disableLine: true,
          disableTicks: true,
        },
      ]}
      grid={{ horizontal: true }}
      margin={{ top: 10, right: 28, bottom: 0, left: 0 }}
    />
  ) : (
    <BarChart
      {...shared}
      layout="horizontal"
      series={[series]}
      xAxis={[{ position: 'none', min: 0, max: Math.max(1, ...data) }]}
      yAxis={[{ ...bands, position: 'none' }]}
      margin={0}
    />
  );
}
