import { assertionEndpoints } from '#domain/assertions/contract.ts';
import { issuerEndpoints } from '#domain/assertions/issuer.ts';
import { badgeEndpoints } from '#domain/badges/contract.ts';
import {
  award,
  GRADES,
  participate,
  publishActivity,
  publishBadge,
  versionOf,
} from '#tests/support/activities.ts';
import { START } from '#tests/support/campus.ts';
import { APPROVERS, EVERYONE, ORGANISERS, SIGNED_IN } from '../cast.ts';
import { listing, lookup, row } from '../row.ts';

export async function rows({ campus, people: { organiser, applicant, Admin }, staff }) {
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
  const amendable = await publishBadge(staff, await publishActivity(staff));
  const amended = await organiser.call(badgeEndpoints.amend, {
    ...versionOf(await publishBadge(staff, await publishActivity(staff))),
    name: 'Amended',
  });
  const { activity, badge, enrollment } = await participate(campus, staff, applicant);
  campus.clock.set(START);
  const assertion = await award(campus, staff, applicant);
  const credential = await (await campus.visitor.fetch(`/credentials/${assertion.id}`)).json();

  const { id } = assertion;
  await applicant.call(assertionEndpoints.setOnProfile, { id, isOnProfile: true });
  const {
    publicUrl,
    keys: [{ publicKey }],
  } = await Admin.call(issuerEndpoints.get);

  const revokers = [...ORGANISERS, 'AcademicCoordinator', 'GlobalAcademicCoordinator'];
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
    row('Badges/Amend', 'badgeAmend', ORGANISERS, { ...versionOf(amendable), name: 'Changed' }),
    row('Badges/ApproveAmendment', 'badgeApproveAmendment', reviewers, versionOf(amended)),
    row('Badges/RejectAmendment', 'badgeRejectAmendment', reviewers, {
      ...versionOf(amended),
      reason: 'No.',
    }),
    row('Badges/WithdrawAmendment', 'badgeWithdrawAmendment', ORGANISERS, versionOf(amended)),

    lookup('Assertions/GetByIds', 'assertion', EVERYONE, assertion),
    lookup('Assertions/VerifyByIds', null, EVERYONE, assertion),
    listing('Assertions/List', 'assertions', ['applicant'], assertion),
    row('Assertions/Issue', 'assertionIssue', ORGANISERS, {
      enrollmentId: enrollment.id,
      grades: GRADES,
    }),
    listing('Assertions/List', 'assertions', revokers, assertion, { scope: 'Managed' }),
    listing('Assertions/ListOnProfiles', null, EVERYONE, assertion, { parentIds: [applicant.id] }),
    row('Assertions/GetPassport', 'passport', SIGNED_IN),
    row('Assertions/Revoke', 'assertionRevoke', revokers, { id, reason: 'Mistake.' }),
    row('Assertions/Reissue', 'assertionReissue', ORGANISERS, {
      id,
      reason: 'Mistake.',
      grades: GRADES,
    }),
    row('Assertions/SetOnProfile', 'assertionSetOnProfile', ['applicant'], {
      id,
      isOnProfile: true,
    }),
    row('Assertions/TestRecipient', 'assertionTestRecipient', EVERYONE, {
      id,
      email: applicant.email,
    }),
    row(
      'BulkIssues/Get',
      'bulkIssue',
      ORGANISERS,
      { activityId: activity.id },
      { shows: 'ungraded' },
    ),
    row(
      'BulkIssues/Start',
      'bulkIssueStart',
      ORGANISERS,
      { activityId: assertion.activityId },
      { gives: 'NOBODY_TO_AWARD' },
    ),
    row('Issuer/Get', 'issuer', ['Admin'], {}, { shows: publicKey }),
    row('Issuer/ConfirmAddress', 'issuerConfirmAddress', ['Admin'], { publicUrl }),
    row('Issuer/RotateKey', 'issuerRotateKey', ['Admin'], { publicKey }),
    row('POST /credentials/verify', null, EVERYONE, {}, { gives: 'NOT_A_BADGE' }),
    published('GET /credentials/:id/image', assertion.bakedImageUrl),
    published('GET /credentials/:id/certificate', assertion.certificateUrl),
    published('GET /credentials/:id', assertion.credentialUrl),
    published('GET /credentials/achievements/:id', credential.credentialSubject.achievement.id),
    published('GET /credentials/status/:id', credential.credentialStatus.statusListCredential),
    published('GET /badge-art/:fileName', assertion.imageUrl),
    row('GET /previews/:fileName', null, EVERYONE, {}, { url: `/previews/${id}.jpg` }),
    row('GET /logo.png', null, EVERYONE),
    row('GET /.well-known/did.json', null, EVERYONE),
  ];
}
