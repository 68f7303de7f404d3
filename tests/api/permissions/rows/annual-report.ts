import { annualReportEndpoints as endpoints } from '#domain/annual-report/contract.ts';
import { apply, publishActivity } from '#tests/support/activities.ts';
import { EVERYONE, ORGANISERS, SIGNED_IN } from '../cast.ts';
import { row } from '../row.ts';

const RANGE = { from: '2031-01-01', to: '2031-12-31' };

export async function rows({ staff, addLocal, people: { Admin } }) {
  await apply(
    await addLocal(),
    await publishActivity(staff, { offerType: 'Thesis', periodEndDate: RANGE.to }),
  );
  async function download(name, endpoint) {
    const { pathname, search } = new URL((await Admin.call(endpoint, RANGE)).url);
    return row(`GET /spreadsheets/${name}`, null, EVERYONE, {}, { url: pathname + search });
  }
  return [
    row('AnnualReport/Get', 'annualReport', [...ORGANISERS, 'AcademicCoordinator'], RANGE, {
      shows: 'Thesis',
    }),
    // Anyone may ask, and the file holds only what they may read.
    row('AnnualReport/Export', 'annualReportExport', SIGNED_IN, RANGE),
    row('AnnualReport/ExportParticipations', 'annualReportExportParticipations', ['Admin'], RANGE),
    await download('report', endpoints.exportWorkbook),
    await download('participations', endpoints.exportParticipations),
  ];
}
