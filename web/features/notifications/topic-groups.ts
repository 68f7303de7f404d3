import type { MailTopic } from '#domain/notifications/vocabulary.ts';

/** What concerns everyone comes first. */
export const TOPIC_GROUPS = ['activities', 'communities', 'account', 'duties'] as const;
type TopicGroup = (typeof TOPIC_GROUPS)[number];

const FOR_EVERYONE: Partial<Record<TopicGroup, MailTopic[]>> = {
  activities: [
    'ActivityAmended',
    'ActivityCancelled',
    'ActivityStarting',
    'AnnouncementSent',
    'ApplicationAccepted',
    'ApplicationRejected',
    'ApplicationWaitlisted',
    'AssertionIssued',
    'AssertionReissued',
    'AssertionRevoked',
    'BadgeAmended',
    'EnquiryAnswered',
    'FeedbackAsked',
    'HomeConfirmed',
    'HomeRefused',
    'MeetingStarting',
    'TimetableChanged',
    'OfferExpired',
    'OfferExpiring',
    'PlaceOffered',
    'RecognitionRecorded',
    'ResultCorrected',
    'ResultReleased',
    'SavedActivityClosing',
    'SavedActivityOpened',
    'SavedSearchMatched',
  ],
  communities: [
    'AnswerAccepted',
    'DirectMessageReceived',
    'InvitedToCommunity',
    'BanLifted',
    'CommentPosted',
    'CommunityRoleChanged',
    'JoinAccepted',
    'JoinDeclined',
    'MemberRemoved',
    'Mentioned',
    'MessageHidden',
    'PostPublished',
  ],
  account: ['KeepYourAccount', 'Newsletter', 'RoleDeclined', 'RoleGranted', 'RoleRemoved'],
};

export function groupOf(topic: string): TopicGroup {
  return (
    TOPIC_GROUPS.find((group) => FOR_EVERYONE[group]?.some((each) => each === topic)) ?? 'duties'
  );
}
