import { loadSite } from '#bff/platform/context.ts';
import type { Call } from './call.ts';
import { getCourse, getOffering, listCourses, listOfferings } from './courses.ts';
import { getOrganisation, listOrganisations } from './organisations.ts';
import { readParameters } from './parameters.ts';
import { Problem } from './problems.ts';

const BASE = '/oeapi/v6';

type Read = (call: Call) => Promise<object>;

async function getService({ ctx, search }: Call): Promise<object> {
  readParameters({}, search);
  return {
    contactEmail:
      (await loadSite(ctx)).supportEmail ?? `postmaster@${new URL(ctx.publicUrl).hostname}`,
    specification: 'https://github.com/open-education-api/specification',
    documentation: 'https://openonderwijsapi.nl/v6.0/',
    supportedConsumers: [],
    supportedOperations: [...READS.keys()].map((path) => ({ verbs: ['GET'], path: written(path) })),
    supportedExpands: [
      { expandableObjects: ['organisation'], path: written('/courses/{courseId}') },
      { expandableObjects: ['course'], path: written('/course-offerings/{courseOfferingId}') },
    ],
  };
}

/** The schema wants a URI reference there, which has no braces. */
const written = (path: string): string => encodeURI(path);

const READS = new Map<string, Read>([
  ['/', getService],
  ['/organisations', listOrganisations],
  ['/organisations/{organisationId}', getOrganisation],
  ['/organisations/{organisationId}/courses', listCourses],
  ['/courses', listCourses],
  ['/courses/{courseId}', getCourse],
  ['/courses/{courseId}/course-offerings', listOfferings],
  ['/course-offerings/{courseOfferingId}', getOffering],
]);

const BY_SHAPE = new Map([...READS].map(([path, read]) => [path.replace(/\{\w+\}/, '{}'), read]));

export function findRead(path: string): { read: Read; uuid: string } {
  if (!`${path}/`.startsWith(`${BASE}/`))
    throw new Problem(404, `Only version 6 is served, at ${BASE}/.`);
  const [collection = '', uuid = '', ...rest] = path
    .slice(BASE.length + 1)
    .replace(/\/$/, '')
    .split('/');
  const read = BY_SHAPE.get(
    ['', collection, ...(uuid || rest.length > 0 ? [uuid && '{}'] : []), ...rest].join('/'),
  );
  if (!read)
    throw new Problem(404, `There is no such endpoint. ${BASE}/ lists those that we serve.`);
  return { read, uuid };
}
