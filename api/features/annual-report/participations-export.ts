import { createHmac, randomBytes } from 'node:crypto';
import type { Context } from '#api/platform/context.ts';
import { translator } from '#api/platform/i18n.ts';
import { labelOf } from '#api/platform/spreadsheets/labels.ts';
import type { WrittenRow } from '#api/platform/spreadsheets/write-csv.ts';
import { readParticipations } from './queries/rows.ts';
import type { ExportRequest } from './workbook.ts';

/** There is no gender, which would undo what the report withholds. */
export async function* participationRows(
  ctx: Context,
  { language, ...range }: ExportRequest,
): AsyncGenerator<WrittenRow[]> {
  const [t, common] = [translator('annualReport', language), translator('spreadsheets', language)];
  // Made for this file and then forgotten, so that no pseudonym leads to an account or into another file.
  const secret = randomBytes(32);
  yield [
    [
      ...(['person', 'activityId', 'activity', 'from', 'to', 'home', 'host'] as const).map((each) =>
        t(each),
      ),
      ...(['Type', 'Mobility', 'StudyLevel', 'Field', 'Goal'] as const).map((each) =>
        labelOf(language, 'dimension', each),
      ),
      t('completed'),
      labelOf(language, 'measure', 'creditsEarned'),
      labelOf(language, 'measure', 'creditsRecognised'),
    ],
  ];
  for await (const rows of readParticipations(ctx, range)) {
    yield rows.map((row) => [
      createHmac('sha256', secret).update(row.personKey).digest('hex').slice(0, 16),
      row.activityId,
      row.title,
      row.periodStartDate,
      row.periodEndDate,
      row.home,
      row.host,
      labelOf(language, 'offerType', row.offerType),
      labelOf(language, 'mobility', row.mobility),
      row.studyLevel && labelOf(language, 'studyLevel', row.studyLevel),
      row.offerFields.map((each) => labelOf(language, 'offerField', each)).join('; '),
      row.sdgs.map((each) => labelOf(language, 'sdg', each)).join('; '),
      common(row.isCompleted ? 'yes' : 'no'),
      row.creditsEarned,
      row.creditsRecognised,
    ]);
  }
}
