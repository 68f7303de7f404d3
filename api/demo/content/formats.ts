import type { OfferType, TargetUser } from '#domain/activities/vocabulary.ts';

/** What activities of one type have in common. A `*` in the pitch stands for the topic. */
export type Format = [
  pitch: string,
  days: number,
  credits: number | null,
  level: number | null,
  audience: TargetUser[],
];

const STUDENTS: TargetUser[] = ['BachelorStudent', 'MastersStudent'];
const GRADUATES: TargetUser[] = ['MastersStudent', 'PhdFellow'];
const EVERYONE: TargetUser[] = [
  ...STUDENTS,
  'PhdFellow',
  'Researcher',
  'AdministrativeStaff',
  'External',
];

// oxfmt-ignore
export const FORMATS: Record<OfferType, Format> = {
  ErasmusCourse:      ['Study * online, then spend a funded week with your class at the host campus.', 60, 6, 6, STUDENTS],
  Internship:         ['A paid placement in *, with a mentor and a project of your own.', 90, 12, 6, STUDENTS],
  Job:                ['Join a small international team that works on * every day.', 365, null, null, ['Researcher', 'External']],
  PhDFellowship:      ['Three funded years of research on *, shared between two universities.', 1095, null, 8, GRADUATES],
  Activity:           ['Give a few hours to *, and meet people from across the alliance.', 14, 1, null, EVERYONE],
  Contest:            ['Put your best idea on * before a jury, alone or in a team.', 21, 2, 6, STUDENTS],
  Course:             ['Weekly seminars and a group project that give you a firm grounding in *.', 56, 5, 6, STUDENTS],
  Workshop:           ['Two hands-on days on *. Bring a laptop and a question.', 1, 1, 6, EVERYONE],
  MOOC:               ['Learn the essentials of * at your own pace, with a live session each week.', 42, 3, 5, EVERYONE],
  FullStudyProgramme: ['A joint degree in *, with each semester in a different country.', 730, 120, 7, STUDENTS],
  Phd:                ['A doctoral position in *, with supervisors in two countries.', 1095, null, 8, ['MastersStudent']],
  PostDoc:            ['Two years to lead your own line of research on *.', 730, null, 8, ['PhdFellow', 'Researcher']],
  Conference:         ['Three days of talks, posters and debate on *.', 2, 1, 7, [...GRADUATES, 'Researcher']],
  Challenge:          ['Mixed teams take on a real problem in *, set by a local partner.', 10, 3, 6, STUDENTS],
  SeasonalSchool:     ['An intensive fortnight of fieldwork, lectures and shared meals around *.', 12, 4, 7, GRADUATES],
  SocialEvent:        ['An easy-going evening for anyone who is curious about *.', 0, null, null, EVERYONE],
  Talk:               ['One speaker, one hour and plenty of time for your questions on *.', 0, null, null, EVERYONE],
  Thesis:             ['A supervised thesis on *, with data and a desk at the host university.', 150, 30, 7, ['MastersStudent']],
};

export const MOTIVATIONS = [
  'It fits the subject of my thesis, and my own university offers nothing like it.',
  'I would like to work with students from other countries before I graduate.',
  'I have volunteered in this field for two years, and now want the theory behind it.',
  'Vreau să aplic ce învăț aici într-un proiect din orașul meu.',
  'A friend took part last year and has not stopped talking about it.',
];
