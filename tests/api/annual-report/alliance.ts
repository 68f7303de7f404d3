import { insertEnrollment } from '#api/features/enrollments/queries/write.ts';
import { STATE_MEANINGS } from '#domain/enrollments/vocabulary.ts';
import { newId } from '#domain/platform/ids.ts';
import { publishActivity } from '#tests/support/activities.ts';
import { START } from '#tests/support/campus.ts';
import { addInstitution, addUser } from '#tests/support/people.ts';

const [ROOM, LINK] = [{ location: 'Hall' }, { joinUrl: 'https://meet.example' }];

/** `moves` is what a visitor's stay there should count as, and is not given to the product. */
// oxfmt-ignore
export const ACTIVITIES = {
  school:    { host: 'North', type: 'SeasonalSchool', ends: '2027-04-30', mode: 'Remote',   meetings: [LINK, ROOM], moves: 'Blended',  credits: 5,    fields: ['Finance'], goals: ['NoPoverty', 'ClimateAction'], hasResults: true },
  lab:       { host: 'North', type: 'Workshop',       ends: '2027-05-01', mode: 'Hybrid',   meetings: [ROOM],       moves: 'Physical', credits: 1.1,  fields: ['Finance', 'Law'], goals: ['ClimateAction'] },
  webinar:   { host: 'South', type: 'Course',         ends: '2027-05-20', mode: 'InPerson', meetings: [LINK],       moves: 'Virtual',  credits: 2.2,  fields: [],      goals: ['NoPoverty'] },
  placement: { host: 'South', type: 'Internship',     ends: '2027-12-31', mode: 'InPerson', meetings: [],           moves: 'Physical', credits: null, fields: ['Law'], goals: ['NoPoverty'] },
  talk:      { host: 'South', type: 'Talk',           ends: '2027-05-20', mode: 'InPerson', meetings: [],           moves: null,       credits: null, fields: ['Law'], goals: ['NoPoverty'] },
  seminar:   { host: 'North', type: 'Course',         ends: '2027-09-09', mode: 'Hybrid',   meetings: [],           moves: 'Blended',  credits: 4,    fields: ['Law'], goals: ['NoPoverty'], hasResults: true },
  later:     { host: 'North', type: 'Course',         ends: '2028-01-01', mode: 'Remote',   meetings: [],           moves: 'Virtual',  credits: 3,    fields: [],      goals: ['NoPoverty'] },
  cancelled: { host: 'North', type: 'Course',         ends: '2027-06-01', mode: 'Remote',   meetings: [],           moves: 'Virtual',  credits: 3,    fields: [],      goals: ['NoPoverty'], isCancelled: true },
};

// oxfmt-ignore
export const PEOPLE = {
  ana: { home: 'South', level: 'Master',    gender: 'Female' },
  bob: { home: 'South', level: 'Bachelor',  gender: 'Male' },
  cam: { home: 'North', level: 'Master',    gender: 'Female' },
  dan: { home: 'North', level: null,        gender: 'Male' },
  eli: { home: 'East',  level: 'Doctorate', gender: 'Other' },
  fay: { home: null,    level: null,        gender: 'NotSpecified' },
};

// oxfmt-ignore
export const APPLICATIONS = [
  ['school', 'ana', 'Awarded',      { passed: 5, recognised: 4.5 }],
  ['school', 'bob', 'Participated', { failed: true }],
  ['school', 'cam', 'Participated', { passed: 3 }],
  ['school', 'dan', 'Participated', { passed: 5, isDraft: true }],
  ['school', 'eli', 'Participated', { passed: 2.5, recognised: 0 }],
  ['school', 'fay', 'Participated'],
  ['lab', 'ana', 'Participated'], ['lab', 'bob', 'Absent'], ['lab', 'cam', 'Awarded'], ['lab', 'eli', 'Enrolled'], ['lab', 'fay', 'Participated'],
  ['webinar', 'ana', 'Withdrawn'], ['webinar', 'bob', 'Participated'], ['webinar', 'cam', 'Participated'], ['webinar', 'dan', 'Rejected'],
  ['placement', 'dan', 'Participated'], ['placement', 'cam', 'NotSelected'],
  ['talk', 'ana', 'Participated'], ['talk', 'cam', 'Participated'], ['talk', 'dan', 'Enrolled'], ['talk', 'fay', 'Enrolled'],
  // Its only result is that of someone who will be erased.
  ['seminar', 'ana', 'Participated', { passed: 4, recognised: 4 }], ['seminar', 'bob', 'Participated'],
  ['later', 'ana', 'Enrolled'], ['cancelled', 'ana', 'Enrolled'],
].map(([activity, person, state, result]) => ({ activity, person, state, result, ...ACTIVITIES[activity], ...PEOPLE[person] }));

/** Stores all of the above. */
export async function addAlliance(campus) {
  const insert = (table, values) => campus.ctx.db.insertInto(table).values(values).execute();
  const [staff, activityIds, people] = [{}, {}, {}];
  for (const name of ['North', 'South', 'East']) {
    const institution = await addInstitution(campus, { name });
    const add = (role) => addUser(campus, { institution, roles: [role], sendNotifications: false });
    staff[name] = {
      institution,
      add,
      coordinator: await add('ActivityCoordinator'),
      approver: await add('OfferApprover'),
    };
  }
  for (const [name, { host, ends, meetings, isCancelled, ...each }] of Object.entries(ACTIVITIES)) {
    const { id } = await publishActivity(staff[host], {
      title: `=${name}`,
      offerType: each.type,
      periodEndDate: ends,
      participationMode: each.mode,
      location: 'Hall',
      ectsCredits: each.credits,
      offerFields: each.fields,
      sdgs: each.goals,
    });
    activityIds[name] = id;
    if (each.hasResults)
      await insert('resultSheets', { activityId: id, names: [], hasResults: true });
    const times = { startsAt: START, endsAt: START, updatedAt: START };
    for (const place of meetings)
      await insert('meetings', {
        id: newId('Meeting'),
        activityId: id,
        title: 'Meeting',
        ...times,
        ...place,
      });
    if (isCancelled)
      await campus.ctx.db
        .updateTable('activities')
        .set({ cancelledAt: START })
        .where('id', '=', id)
        .execute();
  }
  for (const [name, { gender }] of Object.entries(PEOPLE))
    people[name] = await addUser(campus, { gender, sendNotifications: false });
  for (const { activity, person, state, result, home, level } of APPLICATIONS) {
    const [id, applicantId] = [newId('Enrollment'), people[person].id];
    await insertEnrollment(campus.ctx, {
      id,
      applicantId,
      activityId: activityIds[activity],
      state,
      ownerStatus: STATE_MEANINGS[state].owner ?? 'Pending',
      appliedAt: START,
      homeInstitutionId: staff[home]?.institution.id,
      studyLevel: level,
    });
    if (!result) continue;
    const own = { enrollmentId: id, applicantId };
    await insert('results', {
      ...own,
      isPassed: !result.failed,
      credits: result.passed ?? 0,
      releasedAt: result.isDraft ? null : START,
    });
    if ('recognised' in result)
      await insert('recognitions', { ...own, credits: result.recognised, decidedAt: START });
  }
  return { staff, people };
}
