import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';
import { tableEndpoints } from '#domain/spreadsheets/contract.ts';
import { COMMAS, FAR_CELL, FILTERED_SVG, interlacedPng } from './costly-files.ts';

const ANSWERED = 'answered';
const outcomeOf = (work) =>
  work.then(
    () => ANSWERED,
    (error) => error.code ?? String(error),
  );
const atOnce = (count, send) =>
  Promise.all(Array.from({ length: count }, (_, index) => outcomeOf(send(index))));

async function bodyOf(answering) {
  const answer = await answering;
  if (!answer.ok) throw Object.assign(new Error('Refused'), (await answer.json()).errorMessage);
  return answer.text();
}

async function trickle(url, headers) {
  const upload = request(url, {
    method: 'POST',
    agent: false,
    headers: { ...headers, 'content-length': 1_000 },
  });
  const drip = setInterval(() => upload.write('{'), 1_000);
  upload.on('error', () => clearInterval(drip)).write('{');
  const [answer] = await once(upload, 'response').finally(() => clearInterval(drip));
  const { errorMessage } = await json(answer);
  upload.destroy();
  if (errorMessage) throw Object.assign(new Error('Refused'), errorMessage);
}

async function importTable(coordinator, bytes) {
  const { fileId } = await coordinator.upload('Table', 'table', bytes);
  await coordinator.call(tableEndpoints.importActivities, {
    fileId,
    communityId: GLOBAL_COMMUNITY_ID,
    checkOnly: true,
  });
}

/** Its cost is 24,904 of the 25,000 that are allowed. */
const WIDE_QUERY = `query ($id: ID!) { node(id: $id) { ... on Community { activities(first: 100) { nodes {
  community { activities(first: 82) { nodes {
    id title shortDescription status offerType participationMode location createdAt publishedAt
    offerStartDate offerEndDate periodStartDate periodEndDate timeZone ectsCredits eqfLevel sdgs
    languages keywords applicationStatus placesHeld placesLeft viewerCanApply viewerCanEdit
    provider { id name city country } community { id name shortDescription memberCount }
  } } } } } } } }`;

/**
 * What one caller can send within every stated limit, for the tests and the benchmark. `prepare`
 * gives the function that sends it, which gives what became of each request.
 */
export const COSTLY_INPUTS = [
  {
    title: '128 uploads at a byte a second',
    isLong: true,
    outcomes: ['UPLOAD_TOO_SLOW'],
    prepare:
      ({ url, token }) =>
      () =>
        atOnce(128, (index) =>
          index % 2
            ? trickle(`${url}/credentials/verify`)
            : trickle(`${url}/files?purpose=Table&name=slow`, { authorization: `Bearer ${token}` }),
        ),
  },
  {
    title: 'four SVGs with heavy filters',
    isLong: true,
    outcomes: ['FILE_TAKES_TOO_LONG', 'FILES_BUSY'],
    prepare:
      ({ coordinator }) =>
      () =>
        atOnce(4, () => coordinator.upload('Image', 'art.svg', FILTERED_SVG)),
  },
  {
    title: 'our credential with 1,800 contexts',
    outcomes: ['TOO_MANY_CONTEXTS'],
    prepare: async ({ visitor, assertionId }) => {
      const credential = JSON.parse(await bodyOf(visitor.fetch(`/credentials/${assertionId}`)));
      const contexts = Array.from({ length: 600 }, () => credential['@context']).flat();
      const body = JSON.stringify({ ...credential, '@context': contexts });
      return () =>
        atOnce(1, () => bodyOf(visitor.fetch('/credentials/verify', { method: 'POST', body })));
    },
  },
  {
    title: 'a table of 10 MB of commas',
    outcomes: ['TOO_MANY_CELLS'],
    prepare:
      ({ coordinator }) =>
      () =>
        atOnce(1, () => importTable(coordinator, COMMAS)),
  },
  {
    title: 'six interlaced 16-bit PNGs of 50 megapixels',
    isLong: true,
    // It is near both limits, so which comes first depends on the machine.
    outcomes: [ANSWERED, 'FILE_NEEDS_TOO_MUCH_MEMORY', 'FILE_TAKES_TOO_LONG', 'FILES_BUSY'],
    prepare: ({ coordinator }) => {
      const png = interlacedPng();
      return () => atOnce(6, () => coordinator.upload('Image', 'scan.png', png));
    },
  },
  {
    title: 'five workbooks with a cell at XFD1000000',
    outcomes: ['WORKBOOK_TOO_LARGE'],
    prepare:
      ({ coordinator }) =>
      () =>
        atOnce(5, () => importTable(coordinator, FAR_CELL)),
  },
  {
    title: 'a visitor’s query just under the cost limit',
    isLong: true,
    outcomes: [ANSWERED],
    prepare:
      ({ visitor, communityId }) =>
      () =>
        atOnce(1, async () => {
          const { data, errors } = await visitor.graphql(WIDE_QUERY, { id: communityId });
          if (errors) throw new Error(JSON.stringify(errors[0]));
          const { nodes } = data.node.activities;
          const listed = nodes.flatMap(({ community }) => community.activities.nodes);
          if (listed.length < 5_000 || listed.length !== nodes.length * Math.min(82, nodes.length))
            throw new Error(`It listed ${listed.length} activities`);
        }),
  },
  {
    title: 'a certificate, 20 times',
    outcomes: [ANSWERED],
    prepare:
      ({ visitor, assertionId }) =>
      () =>
        atOnce(20, () => bodyOf(visitor.fetch(`/credentials/${assertionId}/certificate`))),
  },
  {
    title: 'a large community’s calendar, 20 times',
    outcomes: [ANSWERED],
    prepare:
      ({ visitor, communityId }) =>
      () =>
        atOnce(20, () => bodyOf(visitor.fetch(`/calendars/communities/${communityId}.ics`))),
  },
];
