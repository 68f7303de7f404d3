import type { UserActor } from '#domain/access/actor.ts';
import {
  createInvitationLink,
  sendInvitations,
} from '../features/communities/invitations/sending.ts';
import { joinCommunity } from '../features/communities/membership.ts';
import { uploadFile } from '../features/files/service.ts';
import { acceptAnswer } from '../features/forums/answers.ts';
import { vote } from '../features/forums/polls.ts';
import { createComment, createPost } from '../features/forums/writing.ts';
import { blockPerson } from '../features/people/choices.ts';
import { reportDirectMessage, sendDirectMessage } from '../features/people/messages.ts';
import { updateAccount } from '../features/users/queries.ts';
import type { DemoCommunity } from './communities.ts';
import type { Cast } from './people.ts';
import { nth, quietly, type Stage } from './stage.ts';

const METHODS = ['fieldwork', 'statistics', 'interviews', 'modelling', 'science communication'];

/** The smallest document that readers open: one page with one line. */
const HANDOUT = Buffer.from(`%PDF-1.4
1 0 obj <</Type /Catalog /Pages 2 0 R>> endobj
2 0 obj <</Type /Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R
/Resources <</Font <</F <</Type /Font /Subtype /Type1 /BaseFont /Helvetica>>>>>>>> endobj
4 0 obj <</Length 60>> stream
BT /F 18 Tf 72 760 Td (A demo file, with nothing more) Tj ET
endstream endobj
trailer <</Root 1 0 R>>
%%EOF
`);

/** Two in three are listed. The accounts that people sign in with have yet to be asked. */
async function listPeople(
  { system }: Stage,
  cast: Cast,
  communities: DemoCommunity[],
): Promise<void> {
  const coordinators = cast.campuses.slice(1).map(({ coordinator }) => coordinator);
  for (const [turn, person] of [...coordinators, ...cast.students].entries()) {
    const own = communities.filter(
      ({ students, hosts }) =>
        students.includes(person) || hosts.some(({ coordinator }) => coordinator === person),
    );
    const [name, , topic] = nth(own.length > 0 ? own : communities, turn).theme;
    const isCoordinator = turn < coordinators.length;
    await updateAccount(system, person.userId, {
      isListed: isCoordinator || turn % 3 !== 0,
      academicTitle: isCoordinator ? nth(['Prof.', 'Dr'], turn) : null,
      areaOfInterest: `${isCoordinator ? 'Research' : 'A thesis'} on ${topic}`,
      keywords: [name.toLowerCase(), nth(METHODS, turn)],
    });
  }
}

async function addPollAndQuestion(
  stage: Stage,
  { owner, students }: DemoCommunity,
  forumId: string,
): Promise<void> {
  const ctx = stage.as(owner, -4);
  const upload = async (name: string): Promise<string[]> => [
    (await uploadFile(ctx, { purpose: 'Attachment', name, bytes: HANDOUT })).fileId,
  ];
  const { id } = await createPost(ctx, {
    forumId,
    title: 'Which evening suits you for our next meeting?',
    description: 'Tick every evening that works. The agenda is attached.',
    attachmentIds: await upload('Agenda.pdf'),
    poll: { choices: ['Tuesday', 'Wednesday', 'Thursday'], allowsSeveral: true },
  });
  for (const [turn, voter] of students.slice(0, 7).entries())
    await vote(stage.as(voter, -3), { id, choices: [turn % 3, 2] });

  const ask = (turn: number, title: string, description: string): Promise<{ id: string }> =>
    createPost(stage.as(nth(students, turn), turn - 6), {
      forumId,
      title,
      description,
      isQuestion: true,
    });
  const question = await ask(
    3,
    'Can I have a supervisor from another university?',
    'My own faculty has nobody in my subject.',
  );
  const answer = await createComment(stage.as(owner, -2), {
    postId: question.id,
    attachmentIds: await upload('Joint supervision.pdf'),
    text: 'Yes, as a second supervisor. Look under **People** for someone who shares your interests.',
  });
  await acceptAnswer(stage.as(nth(students, 3), -2), { id: question.id, commentId: answer.id });
  await ask(
    5,
    'Is there funding for travel to a partner?',
    'I would like to visit a laboratory for a week.',
  );
}

async function addMessages(loud: Stage, cast: Cast): Promise<void> {
  const [stage, student, professor] = [
    quietly(loud),
    cast.accounts.Student,
    nth(cast.campuses, 1).coordinator,
  ];
  const write = (
    from: UserActor,
    to: UserActor,
    day: number,
    text: string,
    subject = 'A thesis subject',
  ): Promise<{ id: string }> =>
    sendDirectMessage((to === student ? loud : stage).as(from, day), {
      recipientId: to.userId,
      subject,
      text,
    });
  await write(student, professor, -4, 'Would you have time to supervise a thesis next term?');
  await write(professor, student, -3, 'Gladly. Send me one page on what you have in mind.');
  await write(professor, student, -2, 'One more thing: my office hour is on Thursdays.');

  const { id } = await write(
    nth(cast.students, 2),
    professor,
    -2,
    'Fifty citations of any paper, for a small fee.',
    'Cheap citations',
  );
  await reportDirectMessage(stage.as(professor, -1), { id, reason: 'This offers fraud.' });
  for (const { userId } of cast.students.slice(2, 4))
    await blockPerson(stage.as(student, -1), { userId, isBlocked: true });
}

export async function seedCommunityLife(
  loud: Stage,
  cast: Cast,
  communities: DemoCommunity[],
  forumId: string,
): Promise<void> {
  const [first, stage] = [nth(communities, 0), quietly(loud)];
  await listPeople(stage, cast, communities);
  await addPollAndQuestion(stage, first, forumId);

  const [communityId, owner] = [first.id, stage.as(first.owner, -1)];
  await createInvitationLink(owner, { communityId, days: 30, maxUses: 50 });
  await sendInvitations(owner, { communityId, addresses: 'guest@elsewhere.example' });
  for (const newcomer of cast.students.filter((each) => !first.students.includes(each)).slice(0, 2))
    await joinCommunity(stage.as(newcomer, -3), { communityId, acceptedTerms: true });

  await addMessages(loud, cast);
}
