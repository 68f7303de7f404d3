import { definePolicy, grant } from '../access/policy.ts';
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
  traits: readonly string[];
}

const isOpen: Guard<MessageSituation> = ({ isLocked, isHidden, traits }) => {
  if (traits.includes('moderator')) return null;
  if (isHidden) return 'WRONG_STATE';
  return isLocked ? 'THREAD_LOCKED' : null;
};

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
  },
  guards: { comment: isOpen, edit: isOpen },
});

const isUndecided: Guard<{ status: ReportStatus }> = ({ status }) =>
  status === 'Open' ? null : 'WRONG_STATE';

export const reportPolicy = definePolicy({
  traits: { moderator: FORUM_TIES.moderator },
  grants: { view: [grant('user', 'moderator')], resolve: [grant('user', 'moderator')] },
  guards: { resolve: isUndecided },
});
