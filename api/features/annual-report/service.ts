import type { Context } from '#api/platform/context.ts';
import type { AnnualReport, Breakdown, Figures } from '#domain/annual-report/contract.ts';
import { type DateRange, isCalendarYear, periodsOf } from '#domain/annual-report/periods.ts';
import { DIMENSIONS } from '#domain/annual-report/vocabulary.ts';
import { withholdSmall } from '#domain/annual-report/withholding.ts';
import { problem, Refusal } from '#domain/platform/errors.ts';
import { sitePolicy } from '#domain/site/policy.ts';
import { GENDERS } from '#domain/users/vocabulary.ts';
import { type CountedRow, countFigures } from './queries/figures.ts';

const NOTHING: Figures = {
  applications: 0,
  participants: 0,
  mobilities: 0,
  completions: 0,
  creditsEarned: 0,
  creditsRecognised: 0,
};

export function checkRange({ from, to }: DateRange): void {
  if (to < from) throw new Refusal(problem('ENDS_BEFORE_START', 'to'));
}

export function seesEverything({ actor }: Context): boolean {
  return sitePolicy.allowedActions(actor, { traits: [] }).includes('readWholeReport');
}

function gendersOf(rows: Breakdown['rows']): AnnualReport['genders'] {
  const shown = withholdSmall(
    GENDERS.map((gender) => rows.find(({ key }) => key === gender)?.figures.participants ?? 0),
  );
  return GENDERS.map((gender, index) => ({ gender, participants: shown[index] ?? null }));
}

function withoutGaps(range: DateRange, rows: Breakdown['rows']): Breakdown['rows'] {
  const counted = new Map(rows.map(({ key, figures }) => [String(key), figures]));
  return periodsOf(range, [...counted.keys()]).map((key) => ({
    key,
    figures: counted.get(key) ?? NOTHING,
  }));
}

export async function compileReport(ctx: Context, range: DateRange): Promise<AnnualReport> {
  checkRange(range);
  const counted = (await countFigures(ctx, range)).map(
    ({ dimension, key, hostId, ...figures }) => ({ dimension, key, hostId, figures }),
  );
  const rowsOf = (dimension: CountedRow['dimension']): typeof counted =>
    counted.filter((row) => row.dimension === dimension);
  // Two ranges a day apart could differ by one person. Years never overlap, and an Admin reads profiles anyway.
  const showsGenders = isCalendarYear(range) || seesEverything(ctx);
  return {
    totals: rowsOf('Total')[0]?.figures ?? NOTHING,
    flows: rowsOf('Flow').map(({ key, hostId, figures }) => ({
      homeId: key,
      hostId: String(hostId),
      figures,
    })),
    breakdowns: DIMENSIONS.map((dimension) => ({
      dimension,
      rows: dimension === 'Period' ? withoutGaps(range, rowsOf(dimension)) : rowsOf(dimension),
    })),
    genders: showsGenders ? gendersOf(rowsOf('Gender')) : null,
  };
}
