// Sets a test's own data up through GraphQL, so that the browser is spent on what is being tested.
import { randomUUID } from 'node:crypto';
import { DEMO_PASSWORD, demoAddressOf } from '#api/demo/accounts.ts';
import { addDays, dayIn } from '#domain/platform/time.ts';
import { COMPLETE_ACTIVITY, versionOf } from '#tests/support/activities.ts';
import { expect, mailTo } from './fixtures.ts';

export const unique = () => randomUUID().slice(0, 8);
export const inDays = (days) => addDays(new Date().toISOString().slice(0, 10), days);

async function post(request, token, query, variables) {
  const answer = await request.post('/graphql', {
    headers: token ? { authorization: `Bearer ${token}` } : {},
    data: { query, variables },
  });
  const { data, errors } = await answer.json();
  expect(errors).toBeUndefined();
  return data;
}

async function mutate(request, token, name, input, selection = '') {
  const type = `${name[0].toUpperCase()}${name.slice(1)}Input`;
  const query = `mutation ($input: ${type}!) { ${name}(input: $input) { ${selection} userErrors { message } } }`;
  const { [name]: payload } = await post(request, token, query, { input });
  expect(payload.userErrors).toEqual([]);
  return payload;
}

/** A function that sends mutations as someone. Its `ask` sends a query. */
export async function actAs(request, { role, email = demoAddressOf(role) }) {
  const { session } = await mutate(
    request,
    null,
    'accountLogin',
    { email, password: DEMO_PASSWORD },
    'session { token }',
  );
  const send = (name, input, selection) => mutate(request, session.token, name, input, selection);
  return Object.assign(send, {
    token: session.token,
    ask: (query) => post(request, session.token, query),
  });
}

/** A new, confirmed person whose name nobody else has, unless a surname is given. */
export async function signUp(request, name, sharedSurname, domain = 'demo.example') {
  const mailbox = unique();
  const [surname, email] = [sharedSurname ?? mailbox, `${mailbox}@${domain}`];
  await mutate(request, null, 'accountRegister', {
    name,
    surname,
    email,
    password: DEMO_PASSWORD,
    sendNotifications: true,
  });
  const { searchParams } = new URL(/http\S+/.exec((await mailTo(request, email)).text)[0]);
  await mutate(request, null, 'accountConfirmEmail', { token: searchParams.get('token') });
  return { email, fullName: `${name} ${surname}` };
}

/** Lets a test sign in as one of the demo's people who have no password. */
export async function givePassword(request, email) {
  await mutate(request, null, 'accountRequestPasswordReset', { email });
  const { text } = await mailTo(request, email, 'Choose a new password');
  const token = new URL(/http\S+/.exec(text)[0]).searchParams.get('token');
  await mutate(request, null, 'accountResetPassword', { token, newPassword: DEMO_PASSWORD });
}

/** An activity of the demo's coordinator that is open for applications, or else a draft of one. */
export async function addActivity(request, { isDraft = false, ...fields } = {}) {
  const input = {
    ...COMPLETE_ACTIVITY,
    title: `Field school ${unique()}`,
    offerStartDate: inDays(-3),
    offerEndDate: inDays(10),
    periodStartDate: inDays(20),
    periodEndDate: inDays(25),
    submitForApproval: !isDraft,
    ...fields,
  };
  const coordinator = await actAs(request, { role: 'ActivityCoordinator' });
  const { activity } = await coordinator('activityCreate', input, 'activity { id version title }');
  if (!isDraft)
    await (
      await actAs(request, { role: 'OfferApprover' })
    )('activityApprove', versionOf(activity));
  return activity;
}

/** An open activity's fields, in a zone where today has hours left, so attendance can be marked. */
export function endingToday() {
  const now = new Date();
  const timeZone = now.getUTCHours() < 12 ? 'Atlantic/Reykjavik' : 'Pacific/Honolulu';
  const today = dayIn(timeZone, now.toISOString());
  const dates = { offerEndDate: today, periodStartDate: today, periodEndDate: today };
  return { applicationFlow: 'AutoEnrollment', timeZone, ...dates };
}

export async function addBadge(request, { id, title }) {
  const input = {
    activityId: id,
    name: title,
    description: 'Did well.',
    criteria: 'Pass.',
    submitForApproval: true,
  };
  const { badge } = await (
    await actAs(request, { role: 'ActivityCoordinator' })
  )('badgeCreate', input, 'badge { id version }');
  await (
    await actAs(request, { role: 'OfferApprover' })
  )('badgeApprove', versionOf(badge));
  return badge;
}

export async function addApplicant(request, activity, name) {
  const person = await signUp(request, name);
  await (
    await actAs(request, person)
  )('enrollmentApply', { activityId: activity.id, reason: 'To learn.', acceptedTerms: true });
  return person;
}

/** Approved communities of the demo's coordinator, one for each name. */
export async function addCommunities(request, names, fields = {}) {
  const owner = await actAs(request, { role: 'CommunityCoordinator' });
  const approver = await actAs(request, { role: 'OfferApprover' });
  const ids = [];
  for (const name of names) {
    const input = {
      name,
      shortDescription: name,
      description: name,
      sdgs: ['ClimateAction'],
      submitForApproval: true,
      ...fields,
    };
    const { community } = await owner('communityCreate', input, 'community { id version }');
    await approver('communityApprove', versionOf(community));
    ids.push(community.id);
  }
  return ids;
}

export async function addPost(request, description) {
  const [communityId] = await addCommunities(request, [`Writers ${unique()}`], {
    isForumVisible: true,
  });
  const owner = await actAs(request, { role: 'CommunityCoordinator' });
  const { community } = await owner.ask(
    `{ community(id: "${communityId}") { forums { nodes { id } } } }`,
  );
  const input = { forumId: community.forums.nodes[0].id, title: 'Field day', description };
  return (await owner('postCreate', input, 'post { id community { id } }')).post;
}
