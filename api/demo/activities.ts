import type { UserActor } from '#domain/access/actor.ts';
import { type Activity, activityEndpoints } from '#domain/activities/contract.ts';
import {
  APPLICATION_FLOWS,
  type OfferType,
  PARTICIPATION_MODES,
} from '#domain/activities/vocabulary.ts';
import type { InputOf } from '#domain/platform/endpoint.ts';
import { SDGS } from '#domain/sdgs/vocabulary.ts';
import { createActivity } from '../features/activities/drafts.ts';
import { approveActivity, rejectActivity } from '../features/activities/review.ts';
import { createBadge } from '../features/badges/drafts.ts';
import { approveBadge } from '../features/badges/review.ts';
import type { DemoCommunity } from './communities.ts';
import { DESCRIPTIONS, ROMANIAN_TOPICS } from './content/descriptions.ts';
import { FORMATS } from './content/formats.ts';
import type { Campus, Cast } from './people.ts';
import { nth, type Stage } from './stage.ts';

// Eleven of them, so that they drift against the six activities of a community and its three hosts.
const PHASES = [
  'open',
  'past',
  'open',
  'announced',
  'open',
  'past',
  'unpublished',
  'open',
  'running',
  'past',
  'open',
] as const;
const UNPUBLISHED = ['PendingApproval', 'Draft', 'PendingApproval', 'Rejected'] as const;
const LONGEST_PAST_DAYS = 150;
const MAY_BE_REMOTE: OfferType[] = ['Course', 'Talk', 'Conference'];
const ON_SITE = ['InPerson', 'InPerson', 'Hybrid'] as const;

export interface Plan {
  index: number;
  phase: (typeof PHASES)[number];
  community: DemoCommunity;
  host: Campus;
  offerType: OfferType;
  title: string;
  /** In days from today. */
  days: { opens: number; closes: number; starts: number; ends: number };
}

export interface DemoActivity extends Plan {
  activity: Activity;
  coordinator: UserActor;
}

function planDays(phase: Plan['phase'], length: number, spread: number): Plan['days'] {
  const starts = {
    open: 20 + spread,
    announced: 60 + spread,
    unpublished: 50 + spread,
    running: -Math.floor(length / 2),
    past: -length - 5 - 3 * spread,
  }[phase];
  const closes = starts - 12;
  return {
    starts,
    closes,
    ends: starts + length,
    opens: phase === 'open' ? -8 - (spread % 20) : closes - 30,
  };
}

function describe(
  { date }: Stage,
  { index, community, host, offerType, title, days }: Plan,
): InputOf<typeof activityEndpoints.create> {
  const [, , topic, goals, field] = community.theme;
  const [format, , ectsCredits, eqfLevel, targetUsers] = FORMATS[offerType];
  const { name, city } = host.institution;
  const [pitch, detail] = DESCRIPTIONS[title] ?? [];
  const isInRomanian = /[ăâîșț]/i.test(title);
  const modes = MAY_BE_REMOTE.includes(offerType) ? PARTICIPATION_MODES : ON_SITE;
  const participationMode =
    offerType === 'MOOC' ? 'Remote' : nth(modes, index + Math.floor(index / 6) + 1);
  return activityEndpoints.create.input.parse({
    title,
    offerType,
    communityId: community.id,
    shortDescription: pitch,
    description: isInRomanian
      ? `${pitch} ${detail}\n\n## Informații practice\n\nGazda este **${name}** din ${city}. Participarea este gratuită.`
      : `${pitch} ${detail}\n\n## In practice\n\n${format.replace('*', topic)} The host is **${name}** in ${city}, and there is no fee.`,
    learningOutcomes: `- Explain the main questions in ${topic}\n- Apply its methods to a real case\n- Work in an international team`,
    enrollmentConditions: `${isInRomanian ? 'Romanian' : 'English'} at level B2, and a short statement of why you want to take part.`,
    sdgs: goals
      .filter((_, place) => place === 0 || (index + place) % 3 !== 0)
      .map((goal) => nth(SDGS, goal - 1)),
    offerFields: [field],
    keywords: [topic, ROMANIAN_TOPICS[topic]],
    targetUsers,
    languages: [isInRomanian ? 'Romanian' : 'English', ...(index % 3 === 0 ? [host.language] : [])],
    institutionIds: community.hosts
      .slice(0, 1 + (index % 3))
      .map(({ institution }) => institution.id),
    participationMode,
    location: participationMode === 'Remote' ? null : `${name}, ${city}`,
    offerStartDate: date(days.opens),
    offerEndDate: date(days.closes),
    periodStartDate: date(days.starts),
    periodEndDate: date(days.ends),
    ...(days.ends - days.starts <= 2 && { startTime: '14:00', endTime: '17:30' }),
    joinEmailBodyOverride:
      index % 2 === 0 ? `Welcome! We will send the programme a week before ${title} begins.` : null,
    applicationFlow: nth(APPLICATION_FLOWS, index + Math.floor(index / 3)),
    maximumEnrollments: nth([24, null, 12, 3, 40, 16, 30], index),
    ectsCredits,
    eqfLevel,
  });
}

async function addActivity(stage: Stage, cast: Cast, plan: Plan): Promise<Activity> {
  const { index, phase, title, host, days } = plan;
  const status = phase === 'unpublished' ? nth(UNPUBLISHED, index) : 'Approved';
  const day = Math.min(days.opens, -12) - 3 - (index % 4);
  const author = stage.as(host.coordinator, day);
  const approver = stage.as(cast.accounts.GlobalOfferApprover, day + 1);
  const submitForApproval = status !== 'Draft';

  const activity = await createActivity(author, { ...describe(stage, plan), submitForApproval });
  const decision = { id: activity.id, expectedVersion: activity.version };
  if (status === 'Rejected')
    return rejectActivity(approver, {
      ...decision,
      reason: 'The dates fall in the exam period. Please move them.',
    });

  if (activity.ectsCredits !== null) {
    const [, , topic] = plan.community.theme;
    const badge = await createBadge(author, {
      activityId: activity.id,
      name: title,
      description: `The holder completed ${title} and applied its methods to a real case in ${topic}.`,
      criteria: '- Take part in at least 80% of the sessions\n- Present a final piece of work',
      tags: [topic, 'teamwork'],
      submitForApproval,
    });
    const isBadgeWaiting = phase === 'announced';
    if (status === 'Approved' && !isBadgeWaiting)
      await approveBadge(approver, { id: badge.id, expectedVersion: badge.version });
  }
  return status === 'Approved' ? approveActivity(approver, decision) : activity;
}

export async function seedActivities(
  stage: Stage,
  cast: Cast,
  communities: DemoCommunity[],
): Promise<DemoActivity[]> {
  const offers = communities.flatMap((community) =>
    Object.entries(community.theme[5]).map(([offerType, title]) => ({
      community,
      offerType: offerType as OfferType,
      title,
    })),
  );
  const activities: DemoActivity[] = [];
  for (const [index, offer] of offers.entries()) {
    const [, length] = FORMATS[offer.offerType];
    const phase =
      length > LONGEST_PAST_DAYS && nth(PHASES, index) !== 'unpublished'
        ? 'open'
        : nth(PHASES, index);
    const { hosts } = offer.community;
    // The demo's own approvers and coordinator belong to the first campus, and should have work to do.
    const host =
      hosts.find((each) => each === cast.campuses[0] && (phase !== 'open' || index % 2 === 0)) ??
      nth(hosts, index);
    const plan: Plan = {
      ...offer,
      index,
      phase,
      host,
      days: planDays(phase, length, (index * 7) % 60),
    };
    activities.push({
      ...plan,
      coordinator: host.coordinator,
      activity: await addActivity(stage, cast, plan),
    });
  }
  return activities;
}
