import { accountEndpoints } from '#domain/accounts/contract.ts';
import { attendanceEndpoints } from '#domain/attendance/contract.ts';
import { calendarEndpoints } from '#domain/calendars/contract.ts';
import { communityEndpoints } from '#domain/communities/contract.ts';
import { invitationEndpoints } from '#domain/communities/invitation-contract.ts';
import { contactEndpoints } from '#domain/contact/contract.ts';
import { enquiryEndpoints } from '#domain/enquiries/contract.ts';
import { enrollmentEndpoints } from '#domain/enrollments/contract.ts';
import { formEndpoints } from '#domain/forms/contract.ts';
import { commentEndpoints, messageEndpoints, postEndpoints } from '#domain/forums/contract.ts';
import { mentionOf } from '#domain/forums/text.ts';
import { peopleEndpoints } from '#domain/people/contract.ts';
import { directMessageEndpoints } from '#domain/people/messages.ts';
import { newId } from '#domain/platform/ids.ts';
import { resultEndpoints } from '#domain/results/contract.ts';
import { savedSearchEndpoints, saveEndpoints } from '#domain/saves/contract.ts';
import { userEndpoints } from '#domain/users/contract.ts';
import { apply, award, publishActivity, versionOf } from '#tests/support/activities.ts';
import { doorOf, setAttendance, TALK } from '#tests/support/attendance.ts';
import { START } from '#tests/support/campus.ts';
import { addUser } from '#tests/support/people.ts';
import { PICTURE } from '#tests/support/picture.ts';
import { holdCourse, onResult, releaseResults } from '#tests/support/results.ts';
import { score, setCommittee } from '#tests/support/selection.ts';
import { zipOf } from '#tests/support/zip.ts';
import { PASSWORD } from './stage.ts';

/** Someone who has used everything, and has put the marker in all that they typed about themselves. */
export async function addBusyPerson(stage, marker, day) {
  const { campus, staff, community, passwordHash } = stage;
  const { ctx, clock, visitor } = campus;
  const email = `${marker.toLowerCase()}@people.example`;
  const [name, surname] = [`${marker}ina`, `${marker}escu`];
  const [phone, dateOfBirth] = [`+40 799 123 9${day}`, `1991-07-${day}`];
  const user = await addUser(campus, { name, surname, email, passwordHash, roles: ['Student'] });
  const upload = async (purpose, fileName, bytes = PICTURE) =>
    (await user.upload(purpose, fileName, bytes)).fileId;
  const files = {
    avatar: await upload('Image', `${marker}.svg`),
    picture: await upload('PrivateImage', `../../${marker}.svg`),
    archive: await upload('ApplicationArchive', `${marker} CV.zip`, zipOf(`CV of ${marker}`)),
    answer: await upload('AnswerFile', `${marker}.pdf`, `%PDF-1.7 ${marker}`),
    attachment: await upload('Attachment', `${marker} notes.pdf`, `%PDF-1.7 ${marker}`),
    unused: await upload('Table', 'list.csv', marker),
  };
  const about = [
    'academicTitle',
    'description',
    'nationality',
    'externalInstitution',
    'areaOfInterest',
    'studentNumber',
  ];
  await user.call(userEndpoints.update, {
    ...versionOf({ id: user.id, version: 1 }),
    ...Object.fromEntries(about.map((field) => [field, marker])),
    phone,
    dateOfBirth,
    keywords: [marker],
    cvLink: `https://cv.example/${marker}`,
    avatarId: files.avatar,
  });
  await user.call(accountEndpoints.requestEmailChange, {
    email: `new-${email}`,
    actualPassword: PASSWORD,
  });
  const feed = await user.call(calendarEndpoints.setFeed, { isEnabled: true });
  await visitor.call(contactEndpoints.send, { name, email, subject: 'Hello', message: marker });
  const claims = {
    issuer: 'https://idp.example',
    identifiers: [marker],
    studentIdentifier: marker,
  };
  await ctx.db
    .insertInto('identities')
    .values({ ...claims, subject: marker, id: newId('Identity'), userId: user.id, linkedAt: START })
    .execute();
  await ctx.db
    .insertInto('signInAttempts')
    .values({ id: marker, browserHash: 'x', language: 'en', claims, expiresAt: '2030-01-01' })
    .execute();

  await community.owner.call(invitationEndpoints.send, {
    communityId: community.id,
    addresses: email,
  });
  await user.call(peopleEndpoints.setListed, { isListed: true });
  const colleague = await addUser(campus);
  await colleague.call(directMessageEndpoints.send, {
    recipientId: user.id,
    subject: 'Hello',
    text: marker,
  });
  await user.call(directMessageEndpoints.send, {
    recipientId: colleague.id,
    subject: marker,
    text: marker,
  });
  await user.call(peopleEndpoints.block, { userId: colleague.id, isBlocked: true });
  await user.call(communityEndpoints.join, {
    communityId: community.id,
    reason: marker,
    acceptedTerms: true,
  });
  const post = await user.call(postEndpoints.create, {
    forumId: community.forumId,
    title: 'Who is coming?',
    description: `I am. ![${marker}](file:${files.picture})`,
    attachmentIds: [files.attachment],
    poll: { choices: ['Me', 'Not me'] },
  });
  await user.call(postEndpoints.vote, { id: post.id, choices: [1] });
  const comment = await community.owner.call(commentEndpoints.create, {
    postId: post.id,
    text: `Welcome, ${mentionOf({ id: user.id, name: `${name} [${surname}]` })}!`,
  });
  await user.call(messageEndpoints.like, { id: comment.id, isLiked: true });

  const activity = await publishActivity(staff, {
    applicationFlow: 'AutoEnrollment',
    maximumEnrollments: 1,
    questions: [
      { key: 'why', kind: 'LongText', label: 'Why?' },
      { key: 'cv', kind: 'File', label: 'CV' },
    ],
  });
  const enrollment = await apply(user, activity, {
    reason: marker,
    fileId: files.archive,
    answers: [
      { key: 'why', values: [marker] },
      { key: 'cv', fileId: files.answer },
    ],
  });
  const talk = await publishActivity(staff, TALK);
  await setAttendance(staff.coordinator, talk, { helpers: [user] });
  await staff.coordinator.call(attendanceEndpoints.admitWalkIn, {
    ...doorOf(talk),
    userId: user.id,
  });
  const judged = await publishActivity(staff);
  await user.call(formEndpoints.saveDraft, { activityId: judged.id, reason: marker });
  await user.call(saveEndpoints.set, { activityId: judged.id, isSaved: true });
  await user.call(savedSearchEndpoints.create, { name: marker, filter: { search: marker } });
  await user.call(enquiryEndpoints.send, { activityId: judged.id, question: marker });
  await setCommittee(staff.coordinator, judged, [user]);
  await score(user, await apply(await addUser(campus), judged), [1, 1], marker);
  await staff.coordinator.call(enrollmentEndpoints.annotate, {
    ...versionOf(enrollment),
    organiserNotes: `Private note on ${marker}`,
  });
  const assertion = await award(campus, staff, user);
  clock.set(START);
  const course = await holdCourse(campus, staff, [user]);
  const [passed] = course.enrollments;
  await releaseResults(staff.coordinator, course.activity, [{ id: passed.id, isPassed: true }]);
  await onResult(staff.coordinator, resultEndpoints.correct, passed, {
    isPassed: false,
    reason: marker,
  });
  clock.set(START);
  await campus.api.queue.drain();
  return {
    user,
    traces: [marker, phone, dateOfBirth],
    files,
    feed,
    post,
    comment,
    activity,
    enrollment,
    assertion,
  };
}
