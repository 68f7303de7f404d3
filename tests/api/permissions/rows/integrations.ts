import { activityEndpoints } from '#domain/activities/contract.ts';
import { calendarEndpoints } from '#domain/calendars/contract.ts';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { serviceKeyEndpoints } from '#domain/service-keys/contract.ts';
import { tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { webhookEndpoints } from '#domain/webhooks/contract.ts';
import { apply, COMPLETE_ACTIVITY, publishActivity, versionOf } from '#tests/support/activities.ts';
import { ADMINISTRATORS, EVERYONE, ORGANISERS, SIGNED_IN } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ campus, people, staff }) {
  const { organiser, applicant, Admin } = people;
  const activity = await publishActivity(staff);
  const draft = await organiser.call(activityEndpoints.create, COMPLETE_ACTIVITY);
  const applied = await apply(applicant, activity);
  const newKey = { name: 'A system', scopes: ['ReadCatalogue'] };
  const { serviceKey } = await Admin.call(serviceKeyEndpoints.create, newKey);
  const hooked = (await Admin.call(serviceKeyEndpoints.create, newKey)).serviceKey;
  const target = { url: 'https://records.example/changes', kinds: ['Activity'] };
  const { webhook } = await Admin.call(webhookEndpoints.create, {
    ...target,
    serviceKeyId: hooked.id,
  });
  // The guard refuses this address, so that no test or resend calls anything.
  await campus.ctx.db.updateTable('webhooks').set({ url: 'https://localhost/' }).execute();
  const delivery = await Admin.call(webhookEndpoints.test, { id: webhook.id });
  const feed = await applicant.call(calendarEndpoints.setFeed, { isEnabled: true });
  const download = await organiser.call(tableEndpoints.exportEnrollments, { format: 'Csv' });

  // One file serves both imports, each of which ignores the other's columns.
  const fileIds = new Map();
  for (const person of Object.values(people)) {
    fileIds.set(
      person,
      (await person.upload('Table', 'table', `title,id,participated\nImported,${applied.id},\n`))
        .fileId,
    );
  }
  const ownFile = (person) => ({ fileId: fileIds.get(person) });

  const authors = [
    'organiser',
    'outsider',
    'ActivityCoordinator',
    'JointDegreeCoordinator',
    ...ADMINISTRATORS,
  ];
  const at = (route, allowed, url) =>
    row(route, null, allowed, {}, { url: url.replace(/^https:\/\/[^/]+/, '') });
  return [
    row('Activities/Import', 'activityImport', authors, (person) => ({
      ...ownFile(person),
      communityId: GLOBAL_COMMUNITY_ID,
    })),
    row('Enrollments/ImportAttendance', 'enrollmentImportAttendance', ORGANISERS, ownFile),
    // Anyone may ask, and the file holds only the applicants whom they manage.
    row('Enrollments/Export', 'enrollmentExport', SIGNED_IN, { format: 'Csv' }),
    at('GET /spreadsheets/applicants', EVERYONE, download.url),
    at(
      'GET /spreadsheets/catalogue-template',
      EVERYONE,
      '/spreadsheets/catalogue-template?format=Csv',
    ),

    row('Calendars/GetFeed', 'calendarFeed', ['applicant'], {}, { shows: feed.url }),
    row('Calendars/SetFeed', 'calendarFeedSet', SIGNED_IN, { isEnabled: true }),
    at('GET /calendars/activities/:fileName', EVERYONE, `/calendars/activities/${activity.id}.ics`),
    at('GET /calendars/activities/:fileName', ORGANISERS, `/calendars/activities/${draft.id}.ics`),
    at(
      'GET /calendars/communities/:fileName',
      EVERYONE,
      `/calendars/communities/${GLOBAL_COMMUNITY_ID}.ics`,
    ),
    at('GET /calendars/people/:fileName', EVERYONE, feed.url),

    at('GET /embed/:name', EVERYONE, '/embed/activities'),
    at('GET /feeds/:name', EVERYONE, '/feeds/activities.atom'),

    lookup('ServiceKeys/GetByIds', ['node', 'serviceKey'], ['Admin'], serviceKey),
    listing('ServiceKeys/List', 'serviceKeys', ['Admin'], serviceKey),
    row('ServiceKeys/Create', 'serviceKeyCreate', ['Admin'], newKey),
    row('ServiceKeys/Revoke', 'serviceKeyRevoke', ['Admin'], { id: serviceKey.id }),
    lookup('Webhooks/GetByIds', 'node', ['Admin'], webhook),
    row('Webhooks/Create', 'webhookCreate', ['Admin'], { ...target, serviceKeyId: serviceKey.id }),
    row('Webhooks/Update', 'webhookUpdate', ['Admin'], { ...versionOf(webhook), ...target }),
    row('Webhooks/Switch', 'webhookSwitch', ['Admin'], { ...versionOf(webhook), isOn: false }),
    row('Webhooks/RenewSecret', 'webhookRenewSecret', ['Admin'], versionOf(webhook)),
    row('Webhooks/Delete', 'webhookDelete', ['Admin'], versionOf(webhook)),
    row('Webhooks/Test', 'webhookTest', ['Admin'], { id: webhook.id }),
    lookup('WebhookDeliveries/GetByIds', 'node', ['Admin'], delivery),
    listing('WebhookDeliveries/List', 'webhookDeliveries', ['Admin'], delivery),
    row('WebhookDeliveries/Resend', 'webhookDeliveryResend', ['Admin'], { id: delivery.id }),
    at(
      'POST /files/activity-images',
      [],
      `/files/activity-images?name=a&coordinatorEmail=${organiser.email}`,
    ),
    row('Changes/List', 'changes', ['Admin'], {}, { shows: 'hasMore' }),
    // It is for service keys alone, which tests/graphql/service-keys.test.ts tries.
    row('Activities/UpsertDraft', 'activityUpsertDraft', [], {
      ...COMPLETE_ACTIVITY,
      externalId: 'X',
      coordinatorEmail: organiser.email,
    }),
  ];
}
