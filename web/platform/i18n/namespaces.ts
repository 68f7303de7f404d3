import type accounts from '#web/public/locales/en/accounts.json';
import type activities from '#web/public/locales/en/activities.json';
import type amendments from '#web/public/locales/en/amendments.json';
import type announcements from '#web/public/locales/en/announcements.json';
import type annualReport from '#web/public/locales/en/annualReport.json';
import type assertions from '#web/public/locales/en/assertions.json';
import type attendance from '#web/public/locales/en/attendance.json';
import type audit from '#web/public/locales/en/audit.json';
import type badges from '#web/public/locales/en/badges.json';
import type calendars from '#web/public/locales/en/calendars.json';
import type charts from '#web/public/locales/en/charts.json';
import type common from '#web/public/locales/en/common.json';
import type communities from '#web/public/locales/en/communities.json';
import type content from '#web/public/locales/en/content.json';
import type enrollments from '#web/public/locales/en/enrollments.json';
import type errors from '#web/public/locales/en/errors.json';
import type federation from '#web/public/locales/en/federation.json';
import type feedback from '#web/public/locales/en/feedback.json';
import type forms from '#web/public/locales/en/forms.json';
import type forums from '#web/public/locales/en/forums.json';
import type home from '#web/public/locales/en/home.json';
import type institutions from '#web/public/locales/en/institutions.json';
import type invitations from '#web/public/locales/en/invitations.json';
import type notifications from '#web/public/locales/en/notifications.json';
import type people from '#web/public/locales/en/people.json';
import type privacy from '#web/public/locales/en/privacy.json';
import type results from '#web/public/locales/en/results.json';
import type search from '#web/public/locales/en/search.json';
import type security from '#web/public/locales/en/security.json';
import type selection from '#web/public/locales/en/selection.json';
import type serviceKeys from '#web/public/locales/en/serviceKeys.json';
import type site from '#web/public/locales/en/site.json';
import type spreadsheets from '#web/public/locales/en/spreadsheets.json';
import type timetable from '#web/public/locales/en/timetable.json';
import type users from '#web/public/locales/en/users.json';
import type vocabulary from '#web/public/locales/en/vocabulary.json';

/** With these, the type checker refuses a key that has no English text. */
interface Resources {
  accounts: typeof accounts;
  activities: typeof activities;
  amendments: typeof amendments;
  announcements: typeof announcements;
  annualReport: typeof annualReport;
  assertions: typeof assertions;
  attendance: typeof attendance;
  audit: typeof audit;
  badges: typeof badges;
  calendars: typeof calendars;
  charts: typeof charts;
  common: typeof common;
  communities: typeof communities;
  enrollments: typeof enrollments;
  errors: typeof errors;
  forms: typeof forms;
  forums: typeof forums;
  federation: typeof federation;
  feedback: typeof feedback;
  home: typeof home;
  institutions: typeof institutions;
  invitations: typeof invitations;
  people: typeof people;
  notifications: typeof notifications;
  content: typeof content;
  privacy: typeof privacy;
  results: typeof results;
  search: typeof search;
  site: typeof site;
  users: typeof users;
  security: typeof security;
  selection: typeof selection;
  serviceKeys: typeof serviceKeys;
  spreadsheets: typeof spreadsheets;
  timetable: typeof timetable;
  vocabulary: typeof vocabulary;
}

export type Namespace = keyof Resources;

/** Every screen uses these. The others load with the screens that name them. */
export const SHELL_NAMESPACES: Namespace[] = ['common', 'errors', 'vocabulary'];

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: Resources;
  }
}
