import { administrationEndpoints as administration } from '#domain/accounts/administration.ts';
import { activityEndpoints as activities } from '#domain/activities/contract.ts';
import { organisingEndpoints as organising } from '#domain/activities/organising.ts';
import { assertionEndpoints as assertions } from '#domain/assertions/contract.ts';
import { badgeEndpoints } from '#domain/badges/contract.ts';
import { communityEndpoints as communities } from '#domain/communities/contract.ts';
import { confirmationEndpoints } from '#domain/confirmations/contract.ts';
import { enrollmentEndpoints as enrollments } from '#domain/enrollments/contract.ts';
import { institutionEndpoints as institutions } from '#domain/institutions/contract.ts';
import { addDays, DAY, dayIn } from '#domain/platform/time.ts';
import { recognitionEndpoints } from '#domain/recognitions/contract.ts';
import { userEndpoints as users } from '#domain/users/contract.ts';
import {
  amendActivity,
  apply,
  COMPLETE_ACTIVITY,
  GRADES,
  publishActivity,
  publishBadge,
  versionOf,
} from '#tests/support/activities.ts';
import { COMPLETE_COMMUNITY } from '#tests/support/communities.ts';
import { addUser } from '#tests/support/people.ts';
import { erase } from '#tests/support/personal-data.ts';
import { onResult, releaseResults } from '#tests/support/results.ts';
import { setQuotas } from '#tests/support/selection.ts';
import { addMeetings } from '#tests/support/timetable.ts';

/**
 * Every kind of change, by name. `pick` chooses from a list. Everything is kept in the order of its
 * making, since ids are random. A move that finds nothing to act on gives undefined.
 */
export function movesIn(campus, { admin, staffs }) {
  const [students, offers, applications, awards, groups, spares] = [[], [], [], [], [], []];
  let count = 0;
  const day = (days) => addDays(dayIn('Europe/Bucharest', campus.clock.now()), days);
  const homes = staffs.map(({ institution }) => institution);
  const present = async (endpoints, items) => {
    if (items.length === 0) return [];
    const now = await admin.call(endpoints.getByIds, { ids: items.map(({ id }) => id) });
    return items.flatMap(({ id }) => now.filter((each) => each.id === id));
  };
  /** Acts on one of the items, as it is now, for which a condition holds. */
  const on = (endpoints, items) => (holds, act) => async (pick) => {
    const item = pick((await present(endpoints, items)).filter(holds));
    return item && ((await act(item, pick)) ?? true);
  };
  const [onOffer, onApplication, onAward] = [
    on(activities, offers),
    on(enrollments, applications),
    on(assertions, awards),
  ];
  const [onStudent, onGroup] = [on(users, students), on(communities, groups)];
  const may =
    (action) =>
    ({ allowedActions }) =>
      allowedActions.includes(action);
  const inState =
    (...states) =>
    ({ state }) =>
      states.includes(state);
  const hasApplied = ({ id, isErased }) =>
    !isErased && applications.some(({ applicantId }) => applicantId === id);
  const applicantOf = ({ applicantId }) => students.find(({ id }) => id === applicantId);
  const keep = (list, item) => list.push(item) && item;
  const asAdmin = (endpoint, more) => (item) =>
    admin.call(endpoint, { ...versionOf(item), ...more });
  const dates = (from, to) => ({
    offerStartDate: day(0),
    offerEndDate: day(from),
    periodStartDate: day(from),
    periodEndDate: day(to),
  });

  async function newStudent(pick) {
    return keep(
      students,
      await addUser(campus, { institution: pick(homes), studentNumber: `S-${++count}` }),
    );
  }
  async function withApplicants(pick, fields, prepare) {
    const staff = pick(staffs);
    const activity = keep(
      offers,
      await publishActivity(staff, { applicationFlow: 'AutoEnrollment', ...fields }),
    );
    await prepare?.(staff, activity);
    const known = (await present(users, students)).filter(({ isErased }) => !isErased);
    const chosen = new Set([pick(known)?.id, pick(known)?.id]);
    const fresh = [await newStudent(pick), await newStudent(pick), await newStudent(pick)];
    for (const student of [...students.filter(({ id }) => chosen.has(id)), ...fresh])
      keep(applications, await apply(student, activity));
    return activity;
  }
  const issue = async ({ id }) =>
    keep(awards, await admin.call(assertions.issue, { enrollmentId: id, grades: GRADES }));
  const attend = asAdmin(enrollments.markAttendance, { participated: true });

  return {
    async 'hold a course'(pick) {
      const { id } = await withApplicants(pick, dates(0, 0), publishBadge);
      const [first, ...others] = applications.filter(({ activityId }) => activityId === id);
      for (const each of others) await attend(each);
      return issue(await attend(first));
    },
    'open a short course': (pick) =>
      withApplicants(pick, { ...dates(9, 9), maximumEnrollments: 1 }),
    'open one with quotas': (pick) =>
      withApplicants(
        pick,
        { ...dates(9, 9), applicationFlow: 'MutualApproval' },
        (staff, activity) =>
          setQuotas(
            staff.coordinator,
            activity,
            homes.map((home) => [home, 1]),
          ),
      ),
    'open one with confirmations': (pick) =>
      withApplicants(pick, {
        ...dates(2, 3),
        applicationFlow: 'OwnerApproval',
        needsHomeConfirmation: true,
      }),
    async 'draft one with an approved badge'(pick) {
      const staff = pick(staffs);
      const draft = { ...COMPLETE_ACTIVITY, ...dates(9, 9), offerStartDate: day(1) };
      return publishBadge(
        staff,
        keep(offers, await staff.coordinator.call(activities.create, draft)),
      );
    },
    draft: async (pick) =>
      keep(offers, await pick(staffs).coordinator.call(activities.create, COMPLETE_ACTIVITY)),
    publish: onOffer(
      (each) => each.status === 'Draft' && each.badgeId,
      async (each) => asAdmin(activities.approve)(await asAdmin(activities.submit)(each)),
    ),
    delete: onOffer((each) => each.status === 'Draft' && !each.badgeId, asAdmin(organising.delete)),
    amend: onOffer(
      (each) => may('amend')(each) && each.badgeId,
      (each) =>
        amendActivity({ coordinator: admin, approver: admin }, each, {
          sdgs: each.sdgs.toReversed(),
        }),
    ),
    cancel: onOffer(
      (each) => may('cancel')(each) && !each.badgeId,
      asAdmin(organising.cancel, { reason: 'No room.' }),
    ),
    'add a badge': onOffer(
      (each) => may('createBadge')(each) && each.status === 'Approved',
      async ({ id }) =>
        asAdmin(badgeEndpoints.approve)(
          await admin.call(badgeEndpoints.create, {
            activityId: id,
            name: 'Badge',
            description: 'D.',
            criteria: 'C.',
            submitForApproval: true,
          }),
        ),
    ),
    'plan a meeting': onOffer(may('planMeetings'), (each) =>
      addMeetings(admin, each, { date: each.periodStartDate }),
    ),
    'add a co-organiser': onOffer(
      () => true,
      async (each, pick) =>
        asAdmin(organising.addCoOrganiser, { userId: (await newStudent(pick)).id })(each),
    ),

    accept: onApplication(may('accept'), asAdmin(enrollments.accept)),
    reject: onApplication(may('reject'), asAdmin(enrollments.reject)),
    reorder: onApplication(
      ({ waitingPosition }) => waitingPosition > 1,
      asAdmin(enrollments.reorder, { position: 1 }),
    ),
    'leave the waiting list': onApplication(
      ({ waitingPosition }) => waitingPosition === 1,
      asAdmin(enrollments.reject),
    ),
    confirm: onApplication(inState('Offered'), (each) =>
      applicantOf(each).call(enrollments.confirm, { ...versionOf(each), acceptedTerms: true }),
    ),
    waive: onApplication(may('waiveHome'), asAdmin(confirmationEndpoints.waive)),
    issue: onApplication(may('issueAssertion'), issue),
    async 'release a result'(pick) {
      return onApplication(may('recordResult'), async ({ id, activityId, homeInstitutionId }) => {
        const items = (await present(enrollments, applications))
          .filter((each) => each.activityId === activityId && may('recordResult')(each))
          .map((each) => ({ id: each.id, isPassed: true }));
        await releaseResults(admin, { id: activityId }, items);
        if (!homeInstitutionId) return;
        const officer = await addUser(campus, {
          institution: { id: homeInstitutionId },
          roles: ['AcademicCoordinator'],
        });
        await onResult(officer, recognitionEndpoints.record, { id }, { credits: 3 });
      })(pick);
    },
    revoke: onAward(may('revoke'), ({ id }) =>
      admin.call(assertions.revoke, { id, reason: 'Wrong.' }),
    ),
    reissue: onAward(may('reissue'), async ({ id }) =>
      keep(awards, await admin.call(assertions.reissue, { id, reason: 'Wrong.', grades: GRADES })),
    ),

    'change an address': onStudent(hasApplied, ({ id }) =>
      admin
        .call(administration.changeEmail, { id, email: `moved${++count}@people.example` })
        .then(() => campus.clock.advance(1_000)),
    ),
    'change a number': onStudent(hasApplied, (each) =>
      asAdmin(users.update, { studentNumber: `N-${++count}` })(each),
    ),
    'change a name': onStudent(hasApplied, (each) =>
      asAdmin(users.update, { surname: `Name ${++count}` })(each),
    ),
    'rename a coordinator': async (pick) =>
      asAdmin(users.update, { name: `Name ${++count}` })(
        await admin.get(users, pick(staffs).coordinator.id),
      ),
    move: onStudent(hasApplied, ({ id, institutionId }, pick) =>
      admin.call(administration.setInstitution, {
        id,
        institutionId: pick(
          [null, ...homes.map((home) => home.id)].filter((each) => each !== institutionId),
        ),
      }),
    ),
    erase: onStudent(
      ({ isErased }) => !isErased,
      (each) => erase(admin, each),
    ),
    'erase, keeping badges': onAward(
      ({ holderId, revokedAt }) => holderId && !revokedAt,
      async ({ holderId }) => erase(admin, await admin.get(users, holderId), { keepBadges: true }),
    ),

    async 'found a community'(pick) {
      const { institution, approver } = pick(staffs);
      const owner = await addUser(campus, { institution, roles: ['CommunityCoordinator'] });
      const submitted = await owner.call(communities.create, {
        ...COMPLETE_COMMUNITY,
        submitForApproval: true,
      });
      const group = keep(groups, await approver.call(communities.approve, versionOf(submitted)));
      const past = { ...dates(-2, -1), offerStartDate: day(-3), communityId: group.id };
      return keep(offers, await publishActivity({ coordinator: owner, approver }, past));
    },
    join: onGroup(
      () => true,
      async ({ id }, pick) =>
        (await newStudent(pick)).call(communities.join, { communityId: id, acceptedTerms: true }),
    ),
    'delete a community': onGroup(() => true, asAdmin(communities.delete)),
    'rename an institution': async (pick) =>
      asAdmin(institutions.update, { name: `University ${++count}` })(
        await admin.get(institutions, pick(homes).id),
      ),
    async 'add an institution that a draft names'(pick) {
      const { id: _, ...model } = homes[0];
      const domain = `new${++count}.example`;
      const added = await admin.call(institutions.create, { ...model, name: domain, domain });
      const draft = { ...COMPLETE_ACTIVITY, eligibleInstitutionIds: [added.id] };
      keep(spares, added);
      return pick(staffs).coordinator.call(activities.create, draft);
    },
    'delete an institution': on(institutions, spares)(() => true, asAdmin(institutions.delete)),
    'let days pass': async (pick) => campus.clock.advance(pick([1, 2, 3]) * DAY),
    sweep: () => campus.api.sweep().then(() => true),
  };
}
