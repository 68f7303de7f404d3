import { definePolicy, grant } from '../access/policy.ts';
import { membershipLifecycle, type MembershipSituation } from '../communities/lifecycle.ts';
import type { Guard } from '../platform/lifecycle.ts';
import type { ReportStatus } from './vocabulary.ts';

/** What everything in a forum takes from its community's policy. */
export const FORUM_TIES = {
  reader: 'they may read the community’s forums',
  writer: 'they may write in the community’s forums',
  moderator: 'they moderate the community',
} as const;

export const forumPolicy = definePolicy({
  traits: {
    ...FORUM_TIES,
    manager: 'they own or administer the community',
    extra: 'it is not the general forum',
  },
  grants: {
    view: [grant('anyone', 'reader')],
    post: [grant('user', 'writer')],
    edit: [grant('user', 'manager')],
    delete: [grant('user', 'manager', 'extra')],
  },
});

interface MessageSituation {
  isLocked: boolean;
  isHidden: boolean;
  isQuestion: boolean;
  poll: { isClosed: boolean } | null;
  traits: readonly string[];
}

const isOpen: Guard<MessageSituation> = ({ isLocked, isHidden, traits }) => {
  if (traits.includes('moderator')) return null;
  if (isHidden) return 'WRONG_STATE';
  return isLocked ? 'THREAD_LOCKED' : null;
};

const hasOpenPoll: Guard<MessageSituation> = ({ poll }) => {
  if (!poll) return 'WRONG_STATE';
  return poll.isClosed ? 'POLL_CLOSED' : null;
};

const THREAD_KEEPERS = [grant('user', 'writer', 'author'), grant('user', 'moderator')];

/** Nobody but an Admin judges what they wrote themselves. */
const JUDGES = [grant('user', 'moderator', 'other'), grant('Admin', 'moderator')];

/** For posts and comments alike. */
export const messagePolicy = definePolicy({
  traits: {
    ...FORUM_TIES,
    shown: 'neither it nor its post is hidden, other than what they wrote themselves',
    author: 'they wrote it',
    other: 'someone else wrote it',
  },
  grants: {
    view: [grant('anyone', 'reader', 'shown'), grant('user', 'moderator')],
    comment: [grant('user', 'writer')],
    like: [grant('user', 'writer')],
    follow: [grant('user', 'writer')],
    report: [grant('user', 'writer', 'other')],
    edit: [grant('user', 'writer', 'author')],
    delete: [grant('user', 'author'), grant('Admin')],
    moderate: [grant('user', 'moderator')],
    hide: JUDGES,
    vote: [grant('user', 'writer')],
    closePoll: THREAD_KEEPERS,
    acceptAnswer: THREAD_KEEPERS,
    removeFiles: [grant('user', 'author'), grant('user', 'moderator')],
  },
  guards: {
    comment: isOpen,
    edit: isOpen,
    vote: (post) => hasOpenPoll(post) ?? isOpen(post),
    closePoll: hasOpenPoll,
    acceptAnswer: (post) => (post.isQuestion ? isOpen(post) : 'WRONG_STATE'),
  },
});

interface ReportSituation {
  status: ReportStatus;
  /** Where the message's author stands in the community. Null once their account is erased. */
  author: MembershipSituation | null;
}

const isUndecided: Guard<ReportSituation> = ({ status }) =>
  status === 'Open' ? null : 'WRONG_STATE';

const isBannable: Guard<ReportSituation> = (report) =>
  report.author
    ? (isUndecided(report) ?? membershipLifecycle.guard('ban')(report.author))
    : 'WRONG_STATE';

export const reportPolicy = definePolicy({
  traits: {
    moderator: FORUM_TIES.moderator,
    manager: 'they own or administer the community',
    other: 'someone else wrote the message',
    ordinary: 'its author is no Moderator, Owner or local CommunityModerator',
  },
  grants: {
    view: JUDGES,
    resolve: JUDGES,
    ban: [grant('user', 'moderator', 'ordinary', 'other'), grant('user', 'manager', 'other')],
  },
  guards: { resolve: isUndecided, ban: isBannable },
});
