import type { Context } from '#bff/platform/context.ts';
import { type Activity as Offer, activityEndpoints } from '#domain/activities/contract.ts';
import type { ActivityFilter } from '#domain/activities/inputs.ts';
import { COURSE_TYPES, LANGUAGE_CODES } from '#domain/activities/vocabulary.ts';
import { kindOfId } from '#domain/platform/ids.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { Activity } from '../activities/refs.ts';
import type { Call } from './call.ts';
import { idFrom, twinOf } from './ids.ts';
import { codeOf, courseOf, LEVELS, MODES, offeringOf, stateOf, timesOf } from './mapping.ts';
import { loadOrganisation } from './organisations.ts';
import { pageFromApi, pageFromList } from './pages.ts';
import {
  choice,
  expand,
  level,
  listing,
  moment,
  primaryCode,
  readParameters,
  teaching,
} from './parameters.ts';
import { existing } from './problems.ts';

type Asked = Partial<Record<'q' | 'teachingLanguage' | 'modeOfDelivery' | 'level', string>>;

/** Our names for one of theirs: undefined if none is asked for, and empty if we have no such thing. */
function ours<Key extends string>(names: Record<Key, string>, theirs?: string): Key[] | undefined {
  return theirs === undefined
    ? undefined
    : (Object.keys(names) as Key[]).filter((key) => names[key] === theirs);
}

/** Null when nothing can match. */
function filterOf(asked: Asked): ActivityFilter | null {
  const languages = ours(LANGUAGE_CODES, asked.teachingLanguage);
  const participationModes = ours(MODES, asked.modeOfDelivery);
  const levels = ours<string>(LEVELS, asked.level);
  if ([languages, participationModes, levels].some((each) => each?.length === 0)) return null;
  return {
    activityAvailabilityFilter: 'All',
    offerTypes: [...COURSE_TYPES],
    search: asked.q,
    languages,
    participationModes,
    eqfLevel: levels && Number(levels[0]),
  };
}

/** For the one course that an id has already found. */
function matches(
  { title, description, languages, participationMode: mode, eqfLevel }: Offer,
  asked: Asked,
): boolean {
  const filter = filterOf(asked);
  return (
    filter !== null &&
    `${title} ${description}`.toLowerCase().includes(asked.q?.toLowerCase() ?? '') &&
    (filter.languages?.some((each) => languages.includes(each)) ?? true) &&
    (filter.participationModes?.some((each) => each === mode) ?? true) &&
    (filter.eqfLevel ?? eqfLevel) === eqfLevel
  );
}

async function findCourse(ctx: Context, id: string): Promise<Offer | null> {
  const activity = await Activity.load(ctx, id);
  return activity?.offerType && COURSE_TYPES.includes(activity.offerType) ? activity : null;
}

export async function listCourses({ ctx, uuid, search }: Call): Promise<object> {
  const { primaryCode: code, ...asked } = readParameters(
    { ...listing, ...teaching, level, primaryCode },
    search,
  );
  const providerId = uuid ? idFrom('Institution', uuid) : undefined;
  if (providerId) await loadOrganisation(ctx, providerId);
  const map = (activity: Offer): object => courseOf(activity, ctx.publicUrl);
  if (code && kindOfId(code) === 'Activity') {
    const one = await findCourse(ctx, code);
    const isListed =
      one && codeOf(one) === code && (providerId ?? one.providerId) === one.providerId;
    return pageFromList(asked, isListed && matches(one, asked) ? [map(one)] : []);
  }
  const filter = filterOf(asked);
  if (!filter || (code && code.length > LIMITS.externalId)) return pageFromList(asked, []);
  // Oldest first, so that a new course does not shift the pages of someone who is reading them all.
  const order = { sortField: 'PublishDate', sortDirection: 'Ascending' } as const;
  const request = { ...filter, ...order, providerId, externalIds: code ? [code] : undefined };
  return pageFromApi(
    asked,
    (paging) => ctx.api(activityEndpoints.list, { ...request, ...paging }),
    map,
  );
}

export async function getCourse({ ctx, uuid, search }: Call): Promise<object> {
  const asked = readParameters(
    { expand: expand('organisation', 'programmes', 'coordinators', 'instructors') },
    search,
  );
  const activity = existing(await findCourse(ctx, idFrom('Activity', uuid)), 'course');
  const course = courseOf(activity, ctx.publicUrl);
  if (!asked.expand.includes('organisation')) return course;
  return {
    ...course,
    organisationId: undefined,
    organisation: await loadOrganisation(ctx, activity.providerId),
  };
}

export async function listOfferings({ ctx, uuid, search, now }: Call): Promise<object> {
  const state = choice('concept', 'cancelled', 'active', 'inactive');
  const asked = readParameters(
    { ...listing, ...teaching, state, since: moment, until: moment },
    search,
  );
  const activity = existing(await findCourse(ctx, idFrom('Activity', uuid)), 'course');
  const { startDateTime: start, endDateTime: end } = timesOf(activity);
  const isListed =
    matches(activity, asked) &&
    (asked.state === undefined || asked.state === stateOf(activity, now)) &&
    (asked.since ? (start ?? now) >= asked.since : (end ?? now) > now) &&
    (!asked.until || (end ?? now) <= asked.until);
  return pageFromList(asked, isListed ? [offeringOf(activity, ctx.publicUrl, now)] : []);
}

export async function getOffering({ ctx, uuid, search, now }: Call): Promise<object> {
  const asked = readParameters(
    { expand: expand('course', 'programme_offering', 'academic_session') },
    search,
  );
  const activity = existing(
    await findCourse(ctx, twinOf(idFrom('Activity', uuid))),
    'course offering',
  );
  const offering = offeringOf(activity, ctx.publicUrl, now);
  if (!asked.expand.includes('course')) return offering;
  return { ...offering, courseId: undefined, course: courseOf(activity, ctx.publicUrl) };
}
