import { versionOf } from '#tests/support/activities.ts';
import { MEETING } from '#tests/support/timetable.ts';
import {
  actAs,
  addActivity,
  addApplicant,
  addBadge,
  addCommunities,
  addPost,
  inDays,
  unique,
} from './arrange.ts';
import { addProgramme } from './programme.ts';

const viewOf = ({ id }) => `/dashboard/activities/${id}/view`;
const approved = async (request) => viewOf(await addActivity(request));
const community = async (request) => (await addCommunities(request, [`Forms ${unique()}`]))[0];
const thread = async (request) => `/posts/${(await addPost(request, 'The post')).id}`;

async function applicants(request) {
  const activity = await addActivity(request);
  await addApplicant(request, activity, 'Ana');
  return `/dashboard/applicants?activityId=${activity.id}`;
}

async function amended(request) {
  const { id } = await addActivity(request);
  const admin = await actAs(request, { role: 'Admin' });
  const { activity } = await admin.ask(`{ activity(id: "${id}") { id version } }`);
  await admin('activityAmend', { ...versionOf(activity), location: 'New hall' });
  return viewOf(activity);
}

async function institution(request) {
  const { ask } = await actAs(request, { role: 'Student' });
  const { viewer } = await ask('{ viewer { institution { id } } }');
  return `/dashboard/institutions/${viewer.institution.id}`;
}

async function timetable(request) {
  const { id: activityId } = await addActivity(request);
  const admin = await actAs(request, { role: 'Admin' });
  for (const days of [20, 21])
    await admin('meetingAdd', { ...MEETING, activityId, date: inDays(days) });
  return `/dashboard/activities/${activityId}/timetable`;
}

async function results(request) {
  const { ask } = await actAs(request, { role: 'Admin' });
  const found = await ask('{ results(filter: { scope: All }) { nodes { activity { id } } } }');
  return `/dashboard/activities/${found.results.nodes[0].activity.id}/results`;
}

const MEETING_TIMES = { at: timetable, times: ['Starts at', 'Ends at'] };

async function feedbackForm(request) {
  const { ask } = await actAs(request, { role: 'Student' });
  const { enrollments } = await ask(
    '{ enrollments(first: 100) { nodes { viewerCanGiveFeedback activity { id } } } }',
  );
  return `/myActivities/${enrollments.nodes.find((each) => each.viewerCanGiveFeedback).activity.id}/feedback`;
}

const ACTIVITY_DATES = {
  dates: ['First day', 'Last day', 'Applications open', 'Applications close'],
  times: ['Start time', 'End time'],
};

/**
 * Every form that takes long text or a date, by the name of its file.
 *
 * - `at` is its address, or makes what it needs and gives the address. An Admin opens it, or `role`.
 * - `opens` is the button of a dialog, and `ticks` a box to tick first.
 * - `panel` names the row whose side panel has that button.
 * - `dates` and `times` are all such fields that it has.
 * - `isKept` marks a form that keeps its text, and so has no need to ask.
 */
export const FORMS = [
  { file: 'ActivityCreatePage', at: '/dashboard/activities/create', ...ACTIVITY_DATES },
  {
    file: 'ActivityEditor',
    at: async (request) => `/dashboard/activities/${(await addActivity(request)).id}/amend`,
    ...ACTIVITY_DATES,
  },
  {
    file: 'AddMeetingDialog',
    opens: 'Add a meeting',
    dates: ['Date', 'Last day', 'Repeat weekly until'],
    ...MEETING_TIMES,
  },
  { file: 'EditMeetingDialog', opens: 'Edit', dates: ['Date', 'Last day'], ...MEETING_TIMES },
  {
    file: 'MoveAllDialog',
    at: timetable,
    opens: 'Move all',
    dates: ['New day of the first meeting'],
  },
  { file: 'AmendmentPanel', at: amended, opens: 'Reject the amendment' },
  { file: 'GiveFeedbackPage', role: 'Student', at: feedbackForm },
  {
    file: 'AnnouncementDialog',
    at: applicants,
    opens: 'Write to the participants',
  },
  {
    file: 'ApplyDialog',
    role: 'Student',
    at: async (request) => `/activities/${(await addActivity(request)).id}`,
    opens: 'Apply',
  },
  {
    file: 'AnswersDialog',
    role: 'Student',
    async at(request) {
      const { id } = await addActivity(request);
      const student = await actAs(request, { role: 'Student' });
      await student('enrollmentApply', {
        activityId: id,
        reason: 'To learn.',
        acceptedTerms: true,
      });
      return `/activities/${id}`;
    },
    opens: 'Edit my application',
  },
  { file: 'ApprovalActions', at: '/dashboard/pendingCommunities', opens: 'Request changes' },
  { file: 'ArticleDialog', at: '/dashboard/articles', opens: 'Write an article' },
  {
    file: 'BadgeEditor',
    at: async (request) => {
      const { id } = await addBadge(request, await addActivity(request));
      return `/dashboard/badges/${id}/edit`;
    },
    ticks: 'The badge expires',
    dates: ['Last valid day'],
  },
  { file: 'BrandingForm', at: '/dashboard/settings' },
  { file: 'BulkButton', at: applicants, ticks: /^Select/, opens: 'Reject' },
  { file: 'CommunityCreatePage', at: '/dashboard/communities/create' },
  {
    file: 'CommunityEditPage',
    at: async (request) => `/dashboard/communities/${await community(request)}/edit`,
  },
  { file: 'Composer', at: thread, isKept: true },
  { file: 'ContactPage', at: '/contact' },
  { file: 'CorrectionDialog', at: results, opens: 'Correct' },
  { file: 'CorrectionDialogs', at: '/dashboard/assertions', opens: 'Reissue' },
  { file: 'CorrectionDialogs', at: '/dashboard/assertions', opens: 'Revoke' },
  {
    file: 'CreateKeyDialog',
    at: '/dashboard/serviceKeys',
    opens: 'Create a key',
    dates: ['Last valid day'],
  },
  { file: 'EditDialog', role: 'CommunityCoordinator', at: thread, opens: 'Edit' },
  { file: 'FaqDialogs', at: '/dashboard/faq', opens: 'Add a question' },
  {
    file: 'HomeActions',
    at: async (request) => `/dashboard/applicants?activityId=${(await addProgramme(request)).id}`,
    panel: 'Ana',
    opens: 'Waive the confirmation',
  },
  {
    file: 'JoinDialog',
    role: 'Student',
    at: async (request) => `/community/${await community(request)}`,
    opens: 'Join the community',
  },
  {
    file: 'NewPostDialog',
    at: async (request) => `/community/${await community(request)}?tab=forum`,
    opens: 'New post',
  },
  {
    file: 'AskDialog',
    role: 'Student',
    at: async (request) => `/activities/${(await addActivity(request)).id}`,
    opens: 'Ask the organisers',
  },
  { file: 'AnswerDialog', at: '/dashboard/enquiries', opens: 'Answer' },
  {
    file: 'SendInvitationsDialog',
    at: async (request) => `/dashboard/communities/${await community(request)}/invitations`,
    opens: 'Invite people',
  },
  { file: 'WriteDialog', at: '/people', opens: 'Write a message' },
  { file: 'MessageRow', role: 'Student', at: '/messages', opens: 'Report' },
  { file: 'NewsletterForm', at: '/dashboard/sendNewsletter' },
  { file: 'NextEditionDialog', at: approved, opens: 'Next edition', dates: ['New first day'] },
  { file: 'NotesButton', at: applicants, panel: 'Ana', opens: 'Private notes' },
  { file: 'OrganiserActions', at: applicants, opens: 'Reject' },
  { file: 'OrganisingActions', at: approved, opens: 'Cancel the activity' },
  { file: 'ProfileForm', at: '/profile', dates: ['Date of birth'] },
  { file: 'ProviderDialog', at: institution, opens: 'Configure' },
  {
    file: 'RecognitionDialog',
    role: 'AcademicCoordinator',
    at: '/dashboard/ourStudents/results',
    opens: 'Change',
  },
  {
    file: 'ReportDialog',
    role: 'Student',
    at: async (request) => {
      const { id, community: host } = await addPost(request, 'The post');
      const student = await actAs(request, { role: 'Student' });
      await student('communityJoin', { communityId: host.id, acceptedTerms: true });
      return `/posts/${id}`;
    },
    opens: 'Report',
  },
  {
    file: 'QuotasForm',
    at: async (request) => `/dashboard/activities/${(await addActivity(request)).id}/places`,
    dates: ['Release unused places on'],
  },
  {
    file: 'ScoreButton',
    at: async (request) => `/dashboard/reviews?activityId=${(await addProgramme(request)).id}`,
    opens: 'Give a score',
  },
  { file: 'TextDialog', at: '/support', opens: 'Edit' },
];
