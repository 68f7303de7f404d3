import { expect, test } from 'vitest';
import { schema } from '#bff/schema.ts';
import { newId } from '#domain/platform/ids.ts';
import { COMPLETE_ACTIVITY, publishActivity } from '#tests/support/activities.ts';
import { startCampus } from '#tests/support/campus.ts';
import { addStaff, addUser } from '#tests/support/people.ts';

const campus = await startCampus();
const { visitor } = campus;
const staff = await addStaff(campus);
const CREATE =
  'mutation ($input: ActivityCreateInput!) { activityCreate(input: $input) { activity { status } userErrors { code field params message } } }';

test('every root field declares who may use it', () => {
  const fields = [
    schema.getQueryType(),
    schema.getMutationType(),
    schema.getSubscriptionType(),
  ].flatMap((type) => Object.values(type?.getFields() ?? {}));
  expect(fields.length).toBeGreaterThan(20);
  expect(
    fields
      .filter(({ extensions }) => !extensions.pothosOptions?.authScopes)
      .map(({ name }) => name),
  ).toEqual([]);
});

test('node gives an entity by its own id, and null for anything else', async () => {
  const { id } = await publishActivity(staff);
  const { data } = await visitor.graphql(
    'query ($ids: [ID!]!) { nodes(ids: $ids) { __typename id } }',
    { ids: [id, newId('Activity'), newId('Session'), 'junk'] },
  );
  expect(data.nodes).toEqual([{ __typename: 'Activity', id }, null, null, null]);
});

test('private fields are null for anyone but their owner', async () => {
  const [query, { coordinator }] = ['query ($id: ID!) { user(id: $id) { name email } }', staff];
  expect(await visitor.graphql(query, { id: coordinator.id })).toEqual({
    data: { user: { name: 'Ana', email: null } },
  });
  expect((await coordinator.graphql(query, { id: coordinator.id })).data.user.email).toBe(
    coordinator.email,
  );
});

test('bad input comes back as user errors, not as a failure', async () => {
  expect(
    await staff.coordinator.graphql(CREATE, { input: { ...COMPLETE_ACTIVITY, title: 'ab' } }),
  ).toEqual({
    data: {
      activityCreate: {
        activity: null,
        userErrors: [
          {
            code: 'TOO_SHORT',
            field: 'title',
            params: { value: 3 },
            message: 'title should have 3 characters or more',
          },
        ],
      },
    },
  });
});

test('a command that REST takes in its address gets its input', async () => {
  const { data } = await (
    await addUser(campus)
  ).graphql(
    'mutation { userRoleAdd(input: { addRole: Student }) { userRole { role } userErrors { code } } }',
  );
  expect(data.userRoleAdd).toEqual({ userRole: { role: 'Student' }, userErrors: [] });
});

test('a lack of access is a coded top-level error', async () => {
  const codeFor = async (client) =>
    (await client.graphql(CREATE, { input: COMPLETE_ACTIVITY })).errors[0].extensions.code;
  expect(await codeFor(visitor)).toBe('UNAUTHENTICATED');
  expect(await codeFor(await addUser(campus))).toBe('FORBIDDEN');
});

test('a form body cannot run an operation, and other origins are not let in', async () => {
  const response = await visitor.fetch('/graphql', {
    method: 'POST',
    headers: { origin: 'https://elsewhere.example' },
    body: new URLSearchParams({ query: '{ __typename }' }),
  });
  expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([
    415,
    null,
  ]);
});

test('a part of the site that a role opens is refused by its scope, before the command is sent', async () => {
  const DELETE = 'mutation { articleDelete(input: { id: "x" }) { userErrors { code } } }';
  const { authScopes } = schema.getMutationType().getFields().articleDelete
    .extensions.pothosOptions;
  expect(authScopes.role).toEqual(['Admin', 'CommunicationAdmin']);
  // The API would call the id invalid, as it does for those whom the scope lets through.
  expect((await staff.coordinator.graphql(DELETE)).errors[0].extensions.code).toBe('FORBIDDEN');
  const editor = await addUser(campus, { roles: ['CommunicationAdmin'] });
  expect((await editor.graphql(DELETE)).data.articleDelete.userErrors).toEqual([
    { code: 'INVALID_VALUE' },
  ]);
});

test('every deletion gives the id of what it deleted', async () => {
  const deletions = Object.values(schema.getMutationType().getFields()).filter(({ name }) =>
    name.endsWith('Delete'),
  );
  expect(deletions.length).toBeGreaterThan(5);
  expect(deletions.filter(({ type }) => !type.getFields().deletedId)).toEqual([]);

  const user = await addUser(campus);
  const added = await user.graphql(
    'mutation { userRoleAdd(input: { addRole: Student }) { userRole { id } } }',
  );
  const DELETE = `mutation { userRoleDelete(input: { userId: "${user.id}", userRole: Student }) { deletedId } }`;
  expect((await user.graphql(DELETE)).data.userRoleDelete.deletedId).toBe(
    added.data.userRoleAdd.userRole.id,
  );
  expect((await user.graphql(DELETE)).data.userRoleDelete.deletedId).toBeNull();
});

test('an institution lists what belongs to it, and no drafts', async () => {
  const own = await addStaff(campus);
  const { id, providerId } = await publishActivity(own);
  await own.coordinator.graphql(CREATE, { input: COMPLETE_ACTIVITY });
  const { data } = await visitor.graphql(
    `{ institution(id: "${providerId}") { activities { nodes { id } } communities { totalCount } } }`,
  );
  expect(data.institution).toEqual({
    activities: { nodes: [{ id }] },
    communities: { totalCount: 0 },
  });
});
