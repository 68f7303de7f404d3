import { badgeEndpoints } from '#domain/badges/contract.ts';
import {
  award,
  GRADES,
  participate,
  publishActivity,
  versionOf,
} from '#tests/support/activities.ts';
import { START } from '#tests/support/campus.ts';
import { APPROVERS, EVERYONE, ORGANISERS } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ campus, people: { organiser, applicant }, staff }) {
  const newBadge = async () => ({
    activityId: (await publishActivity(staff)).id,
    name: 'A badge',
    description: 'Did well.',
    criteria: 'Attend.',
  });
  const draft = await organiser.call(badgeEndpoints.create, await newBadge());
  const pending = await organiser.call(badgeEndpoints.create, {
    ...(await newBadge()),
    submitForApproval: true,
  });
  const unmade = await newBadge();
  const { badge, enrollment } = await participate(campus, staff, applicant);
  campus.clock.set(START);
  const assertion = await award(campus, staff, applicant);
  const credential = await (await campus.visitor.fetch(`/credentials/${assertion.id}`)).json();

  const reviewers = [...APPROVERS, 'AcademicCoordinator', 'GlobalAcademicCoordinator'];
  const published = (route, address) =>
    row(route, null, EVERYONE, {}, { url: new URL(address).pathname });
  return [
    lookup('Badges/GetByIds', 'badge', EVERYONE, badge),
    lookup('Badges/GetByIds', 'badge', ORGANISERS, draft),
    listing('Badges/List', 'badges', reviewers, pending, { scope: 'AwaitingReview' }),
    row('Badges/Create', 'badgeCreate', ORGANISERS, unmade),
    row('Badges/Update', 'badgeUpdate', ORGANISERS, { ...versionOf(draft), name: 'Changed' }),
    row('Badges/Submit', 'badgeSubmit', ORGANISERS, versionOf(draft)),
    row('Badges/Approve', 'badgeApprove', reviewers, versionOf(pending)),
    row('Badges/Reject', 'badgeReject', reviewers, { ...versionOf(pending), reason: 'Because.' }),

    lookup('Assertions/GetByIds', 'assertion', EVERYONE, assertion),
    lookup('Assertions/VerifyByIds', null, EVERYONE, assertion),
    listing('Assertions/List', 'assertions', ['applicant'], assertion),
    row('Assertions/Issue', 'assertionIssue', ORGANISERS, {
      enrollmentId: enrollment.id,
      grades: GRADES,
    }),
    published('GET /credentials/:id', assertion.credentialUrl),
    published('GET /credentials/achievements/:id', credential.credentialSubject.achievement.id),
    published('GET /credentials/status/:id', credential.credentialStatus.statusListCredential),
    published('GET /badge-art/:fileName', assertion.imageUrl),
    row('GET /.well-known/did.json', null, EVERYONE),
  ];
}
