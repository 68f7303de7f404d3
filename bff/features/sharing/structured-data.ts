import type { HeadPart } from '#bff/platform/html/visit.ts';
import { plainTextOf } from '#common/markdown/plain-text.ts';
import { Markup, markup } from '#common/markup.ts';
import type { Activity as Offer } from '#domain/activities/contract.ts';
import { COURSE_TYPES, LANGUAGE_CODES, type OfferType } from '#domain/activities/vocabulary.ts';
import type { Institution as Provider } from '#domain/institutions/contract.ts';
import { type CalendarDate, earliest, endOfDay, instantAt } from '#domain/platform/time.ts';
import { previewPath } from '#domain/sharing/previews.ts';
import { Activity } from '../activities/refs.ts';
import { Institution } from '../institutions/refs.ts';
import { PAGE_PATHS } from './subjects.ts';

const JOB_TYPES: readonly OfferType[] = ['Job', 'Internship', 'PhDFellowship', 'Phd', 'PostDoc'];
const STUDY_TYPES: readonly OfferType[] = [...COURSE_TYPES, 'FullStudyProgramme', 'Thesis'];
const ATTENDANCE = { Remote: 'Online', InPerson: 'Offline', Hybrid: 'Mixed' };

interface Facts {
  activity: Offer;
  provider: Provider;
  url: string;
  organisation: object;
}

/** The location is free text, and may be far from the provider's city. */
const placeOf = ({ location }: Offer): object => ({
  '@type': 'Place',
  name: location,
  address: location,
});

function occasionOf({ activity, url }: Facts): object {
  const { timeZone, participationMode: mode } = activity;
  const moment = (day: CalendarDate | null, time: string | null): string | null =>
    day && time ? instantAt(timeZone, day, time) : day;
  return {
    startDate: moment(activity.periodStartDate, activity.startTime),
    endDate: moment(activity.periodEndDate, activity.endTime),
    eventStatus: `https://schema.org/Event${activity.cancelledAt ? 'Cancelled' : 'Scheduled'}`,
    eventAttendanceMode: mode && `https://schema.org/${ATTENDANCE[mode]}EventAttendanceMode`,
    location: [
      ...(mode === 'Remote' ? [] : [placeOf(activity)]),
      ...(mode === 'InPerson' ? [] : [{ '@type': 'VirtualLocation', url }]),
    ],
    maximumAttendeeCapacity: activity.maximumEnrollments,
    inLanguage: activity.languages.map((each) => LANGUAGE_CODES[each]),
  };
}

function jobPosting({ activity, provider, organisation }: Facts): object {
  const { offerEndDate, timeZone, participationMode } = activity;
  const isRemote = participationMode === 'Remote';
  const address = {
    '@type': 'PostalAddress',
    addressLocality: isRemote ? provider.city : activity.location,
    addressCountry: provider.country,
  };
  return {
    '@type': 'JobPosting',
    title: activity.title,
    // Search engines read this one as HTML.
    description: markup`<p>${plainTextOf(activity.description ?? '')}</p>`.source,
    datePosted: activity.publishedAt,
    validThrough: offerEndDate && earliest(endOfDay(timeZone, offerEndDate), activity.cancelledAt),
    employmentType: activity.offerType === 'Internship' ? 'INTERN' : null,
    hiringOrganization: organisation,
    jobLocation: { '@type': 'Place', address },
    jobLocationType: isRemote ? 'TELECOMMUTE' : null,
  };
}

function particularsOf(facts: Facts): object {
  const { offerType, ectsCredits } = facts.activity;
  if (offerType && JOB_TYPES.includes(offerType)) return jobPosting(facts);
  if (!offerType || !STUDY_TYPES.includes(offerType))
    return { '@type': 'Event', organizer: facts.organisation, ...occasionOf(facts) };
  return {
    '@type': 'Course',
    provider: facts.organisation,
    courseCode: facts.activity.externalId,
    numberOfCredits: ectsCredits
      ? { '@type': 'QuantitativeValue', value: ectsCredits, unitText: 'ECTS' }
      : null,
    hasCourseInstance: { '@type': 'CourseInstance', ...occasionOf(facts) },
  };
}

/** What schema.org calls an activity's page: a Course, a JobPosting or an Event. */
export const structuredData: HeadPart = async ({ path, ctx }) => {
  if (!path.startsWith(PAGE_PATHS.Activity)) return null;
  const activity = await Activity.load(ctx, path.slice(PAGE_PATHS.Activity.length));
  const provider = activity && (await Institution.load(ctx, activity.providerId));
  if (!activity || !provider) return null;
  const url = ctx.publicUrl + path;
  const organisation = {
    '@type': 'CollegeOrUniversity',
    name: provider.name,
    sameAs: `https://${provider.domain}`,
  };
  const data = {
    '@context': 'https://schema.org',
    name: activity.title,
    description: activity.shortDescription,
    url,
    image: ctx.publicUrl + previewPath(activity.id),
    ...particularsOf({ activity, provider, url, organisation }),
  };
  // A script's text is not unescaped, so JSON's own escape keeps a title from closing it.
  const json = JSON.stringify(data, (_, value: unknown) => value ?? undefined).replaceAll(
    '<',
    '\\u003c',
  );
  return markup`<script type="application/ld+json">${new Markup(json)}</script>`;
};
