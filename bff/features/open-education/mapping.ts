import { plainTextOf } from '#common/markdown/plain-text.ts';
import type { Activity } from '#domain/activities/contract.ts';
import { boundsOf } from '#domain/activities/schedule.ts';
import { LANGUAGE_CODES } from '#domain/activities/vocabulary.ts';
import type { Institution } from '#domain/institutions/contract.ts';
import { DEFAULT_LANGUAGE } from '#domain/platform/languages.ts';
import { daysBetween, type Instant, instantAt } from '#domain/platform/time.ts';
import { PAGE_PATHS } from '../sharing/subjects.ts';
import { twinOf, uuidOf } from './ids.ts';

export const MODES = { Remote: 'online', InPerson: 'presential', Hybrid: 'hybrid' } as const;
/** By level of the European Qualifications Framework. */
export const LEVELS = { 5: 'associate_degree', 6: 'bachelor', 7: 'master', 8: 'doctoral' } as const;

type Texts = { language: string; value: string }[] | undefined;

/** Texts do not say which language they are in. */
function textsIn({ languages }: Activity, value: string | null): Texts {
  const [first = 'English'] = languages.includes('English') ? [] : languages;
  return value ? [{ language: LANGUAGE_CODES[first], value }] : undefined;
}

export const codeOf = ({ id, externalId }: Activity): string => externalId ?? id;

function sharedFieldsOf(activity: Activity, publicUrl: string): object {
  const { participationMode: mode, location } = activity;
  return {
    primaryCode: { codeType: 'identifier', code: codeOf(activity) },
    otherCodes: [{ codeType: 'system_id', code: activity.id }],
    name: textsIn(activity, activity.title),
    description: textsIn(activity, plainTextOf(activity.description ?? '')),
    teachingLanguages: activity.languages.map((each) => LANGUAGE_CODES[each]),
    modesOfDelivery: mode ? [MODES[mode]] : [],
    addresses:
      location && mode !== 'Remote'
        ? [{ addressType: 'teaching', additional: textsIn(activity, location) }]
        : [],
    link: publicUrl + PAGE_PATHS.Activity + activity.id,
    organisationId: uuidOf(activity.providerId),
  };
}

export function timesOf(activity: Activity): {
  startDateTime: Instant | null;
  endDateTime: Instant | null;
} {
  const { timeZone, periodStartDate: day, startTime } = activity;
  return {
    startDateTime: day && instantAt(timeZone, day, startTime ?? '00:00'),
    endDateTime: boundsOf(activity).periodEndsAt,
  };
}

export function stateOf(activity: Activity, now: Instant): string {
  if (activity.cancelledAt) return 'cancelled';
  return (timesOf(activity).endDateTime ?? now) > now ? 'active' : 'inactive';
}

export function courseOf(activity: Activity, publicUrl: string): object {
  const { ectsCredits: value, eqfLevel, periodStartDate: first, periodEndDate: last } = activity;
  return {
    courseId: uuidOf(activity.id),
    ...sharedFieldsOf(activity, publicUrl),
    studyLoad: value === null ? [] : [{ studyLoadUnit: 'ects', value }],
    level: (LEVELS as Record<number, string>)[eqfLevel ?? 0],
    firstStartDate: timesOf(activity).startDateTime,
    duration: first && last && `P${daysBetween(first, last) + 1}D`,
    admissionRequirements: textsIn(activity, plainTextOf(activity.enrollmentConditions ?? '')),
  };
}

export function offeringOf(activity: Activity, publicUrl: string, now: Instant): object {
  const { windowOpensAt, windowClosesAt } = boundsOf(activity);
  const enrolmentUrl = `${publicUrl}${PAGE_PATHS.Activity}${activity.id}?apply=true`;
  return {
    courseOfferingId: uuidOf(twinOf(activity.id)),
    ...sharedFieldsOf(activity, publicUrl),
    ...timesOf(activity),
    state: stateOf(activity, now),
    maxNumberStudents: activity.maximumEnrollments,
    enrolledNumberStudents: activity.placesHeld,
    enrolmentPeriods: [{ startDateTime: windowOpensAt, endDateTime: windowClosesAt, enrolmentUrl }],
    courseId: uuidOf(activity.id),
  };
}

export function organisationOf(institution: Institution, publicUrl: string): object {
  const { id, name, domain, city, country, latitude, longitude, logo } = institution;
  return {
    organisationId: uuidOf(id),
    primaryCode: { codeType: 'schac_home', code: domain },
    organisationType: 'root',
    name: [{ language: DEFAULT_LANGUAGE, value: name }],
    addresses: [
      {
        addressType: 'visit',
        city,
        countryCode: { 'iso3166-1-alpha2': country },
        geolocation: { latitude, longitude },
      },
    ],
    link: `${publicUrl}/partners/${id}`,
    logo: logo?.url,
  };
}
