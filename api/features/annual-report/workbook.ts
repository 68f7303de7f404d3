import type { Context } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import { labelOf } from '#api/platform/spreadsheets/labels.ts';
import type { WrittenRow } from '#api/platform/spreadsheets/write-csv.ts';
import type { Sheet } from '#api/platform/spreadsheets/write-xlsx.ts';
import type {
  AnnualReport,
  annualReportEndpoints,
  Breakdown,
  Figures,
} from '#domain/annual-report/contract.ts';
import { matrixOf } from '#domain/annual-report/matrix.ts';
import { DIMENSION_VOCABULARIES, MEASURES } from '#domain/annual-report/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import type { UiLanguage } from '#domain/platform/languages.ts';
import { findInstitutions } from '../institutions/queries.ts';
import { compileReport, seesEverything } from './service.ts';

export type ExportRequest = InputOf<typeof annualReportEndpoints.exportWorkbook>;

const cellsOf = (figures: Figures): number[] => MEASURES.map((measure) => figures[measure]);

function breakdownRows({ dimension, rows }: Breakdown, language: UiLanguage): WrittenRow[] {
  const nameOf = (key: string | null): string => {
    if (key === null) return labelOf(language, 'reportTerm', 'notGiven');
    return dimension === 'Period'
      ? key
      : labelOf(language, DIMENSION_VOCABULARIES[dimension], key as never);
  };
  return [
    [
      labelOf(language, 'dimension', dimension),
      ...MEASURES.map((each) => labelOf(language, 'measure', each)),
    ],
    ...rows.map(({ key, figures }) => [nameOf(key), ...cellsOf(figures)]),
  ];
}

/** One matrix for each measure, beneath each other. */
async function matrixRows(
  ctx: Context,
  { flows }: AnnualReport,
  language: UiLanguage,
): Promise<WrittenRow[]> {
  const ids = new Set(flows.flatMap(({ homeId, hostId }) => [hostId, homeId ?? hostId]));
  const parties = new Map((await findInstitutions(ctx, [...ids])).map((each) => [each.id, each]));
  return MEASURES.flatMap((measure) => {
    const cells = flows.flatMap(({ homeId, hostId, figures }) => {
      const host = parties.get(hostId);
      return host ? { home: parties.get(homeId ?? '') ?? null, host, value: figures[measure] } : [];
    });
    const { hosts, rows } = matrixOf(cells, language);
    return [
      [labelOf(language, 'measure', measure)],
      [labelOf(language, 'reportTerm', 'corner'), ...hosts.map(({ name }) => name)],
      ...rows.map(({ home, values }) => [
        home?.name ?? labelOf(language, 'reportTerm', 'external'),
        ...values,
      ]),
      [],
    ];
  });
}

export async function reportSheets(
  ctx: Context,
  { language, ...range }: ExportRequest,
): Promise<Sheet[]> {
  const report = await compileReport(ctx, range);
  const t = translator('annualReport', language);
  const note = (name: Parameters<typeof labelOf<'reportNote'>>[2]): string =>
    labelOf(language, 'reportNote', name);
  const gender = labelOf(language, 'dimension', 'Gender');
  const sheets: [string, WrittenRow[]][] = [
    [
      t('totals'),
      [
        [t('figure'), t('value'), t('meaning')],
        ...MEASURES.map((each) => [
          labelOf(language, 'measure', each),
          report.totals[each],
          labelOf(language, 'measureMeaning', each),
        ]),
        [],
        [t('from'), range.from],
        [t('to'), range.to],
        [t('madeAt'), ctx.clock.now()],
        [],
        [note(seesEverything(ctx) ? 'wholeAlliance' : 'scope')],
        ...(
          ['range', 'Mobility', 'StudyLevel', 'Field', 'Goal', 'Gender', 'template'] as const
        ).map((each) => [note(each)]),
      ],
    ],
    [labelOf(language, 'reportTerm', 'matrix'), await matrixRows(ctx, report, language)],
    ...report.breakdowns.map((each): [string, WrittenRow[]] => [
      labelOf(language, 'dimension', each.dimension),
      breakdownRows(each, language),
    ]),
    [
      gender,
      [
        [gender, labelOf(language, 'measure', 'participants')],
        ...(report.genders?.map((each) => [
          labelOf(language, 'gender', each.gender),
          each.participants ?? t('withheld'),
        ]) ?? [[note('yearsOnly')]]),
      ],
    ],
  ];
  return sheets.map(([name, rows]) => ({ name, batches: [rows] }));
}
