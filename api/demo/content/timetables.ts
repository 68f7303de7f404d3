import { GLOBAL_COMMUNITY_ID } from '#domain/communities/vocabulary.ts';

export const ENDED_PROGRAMME = {
  title: 'Coasts in Transition',
  communityId: GLOBAL_COMMUNITY_ID,
  offerType: 'ErasmusCourse',
  shortDescription: 'Six online evenings and a field week on how coasts change, and who decides.',
  description:
    'Mixed teams map one stretch of shore, interview the people who work on it, and propose **how it could adapt**.',
  sdgs: ['ClimateAction', 'LifeBelowWater'],
  keywords: ['Erasmus+', 'coasts'],
  languages: ['English'],
  participationMode: 'Hybrid',
  location: 'Online, and at the marine station',
  ectsCredits: 4,
  eqfLevel: 7,
  maximumEnrollments: 20,
  applicationFlow: 'AutoEnrollment',
  asksReason: false,
};

export const ENDED_PROGRAMME_BADGE = {
  name: 'Coasts in Transition',
  description:
    'The holder surveyed a coast in an international team, and proposed how it could adapt.',
  criteria: '- Take part in at least 80% of the meetings\n- Present the team’s proposal',
  tags: ['coasts', 'fieldwork'],
};

export const FIELD_DAYS = [
  'Arrival and first walk',
  'Mapping the shore',
  'Interviews in the harbour',
  'Drafting the proposals',
  'Presentations',
];

export const COMING_TALK = {
  title: 'Evening Talk: What the Tide Gauges Tell Us',
  communityId: GLOBAL_COMMUNITY_ID,
  offerType: 'Talk',
  shortDescription: 'A century of sea levels in one hour, with time for questions.',
  description: 'Everyone is welcome. Bring your ticket, on paper or on your phone.',
  sdgs: ['ClimateAction'],
  languages: ['English'],
  participationMode: 'Hybrid',
  location: 'Main hall',
  startTime: '18:00',
  endTime: '19:30',
  maximumEnrollments: 120,
  applicationFlow: 'AutoEnrollment',
  asksReason: false,
};

export const RUNNING_SEMINAR = {
  title: 'Reading Group: The Ocean in Literature',
  communityId: GLOBAL_COMMUNITY_ID,
  offerType: 'Course',
  shortDescription: 'One short text each week, discussed online.',
  description: 'Join at any time: each evening stands by itself.',
  sdgs: ['QualityEducation'],
  languages: ['English'],
  participationMode: 'Remote',
  applicationFlow: 'AutoEnrollment',
  asksReason: false,
};
