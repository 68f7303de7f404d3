/** Everything that can happen, as it is named in the audit log. Names are stored: never reuse one. */
export type ChangeType =
  | `activity.${'created' | 'updated' | 'submitted' | 'approved' | 'rejected'}`
  | `activity.${'deleted' | 'escalated' | 'flagged' | 'cancelled' | 'institutionsChanged'}`
  | `activity.${'amendmentProposed' | 'amendmentRejected' | 'amendmentWithdrawn' | 'amended'}`
  | `activity.${'handedOver' | 'coOrganiserAdded' | 'coOrganiserRemoved'}`
  | `announcement.${'sent'}`
  | `assertion.${'issued' | 'revoked' | 'shown' | 'hidden'}`
  | `activity.${'issuingStarted' | 'issuingFinished'}`
  | `issuer.${'addressConfirmed' | 'keyRotated'}`
  | `badge.${'escalated' | 'amendmentProposed' | 'amendmentRejected' | 'amendmentWithdrawn' | 'amended'}`
  | `badge.${'created' | 'updated' | 'submitted' | 'approved' | 'rejected'}`
  | `enrollment.${
      | 'applied'
      | 'accepted'
      | 'rejected'
      | 'invited'
      | 'waitlisted'
      | 'reordered'
      | 'annotated'
      | 'promoted'
      | 'confirmed'
      | 'declined'
      | 'expired'
      | 'withdrawn'
      | 'closed'
      | 'attendanceMarked'
      | 'graded'
      | 'awardRevoked'
      | 'awarded'}`
  | `file.${'uploaded'}`
  | `institution.${'created' | 'updated' | 'providerSet' | 'providerRemoved'}`
  | `role.${'requested' | 'granted' | 'deleted'}`
  | `user.${'invited' | 'suspended' | 'reinstated' | 'institutionSet' | 'roleRemoved' | 'prompted'}`
  | `user.${'passwordChanged' | 'passwordReset' | 'temporaryPasswordSet'}`
  | `user.${'addressChanged' | 'addressReplaced' | 'identityLinked' | 'identityUnlinked'}`
  | `badge.${'deleted'}`
  | `community.${'created' | 'updated' | 'submitted' | 'escalated' | 'approved' | 'rejected' | 'highlighted' | 'unhighlighted' | 'handedOver' | 'deleted'}`
  | `forum.${'created' | 'updated' | 'deleted'}`
  | `membership.${'requested' | 'joined' | 'accepted' | 'declined' | 'left' | 'removed' | 'banned' | 'unbanned' | 'roleChanged'}`
  | `message.${'created' | 'updated' | 'deleted' | 'mentioned' | 'liked' | 'unliked' | 'pinned' | 'unpinned' | 'locked' | 'unlocked' | 'hidden' | 'shown'}`
  | `report.${'created' | 'upheld' | 'dismissed'}`
  | `serviceKey.${'created' | 'revoked'}`
  | `site.${'updated' | 'pageUpdated'}`
  | `${'article' | 'faq'}.${'saved' | 'deleted'}`
  | `newsletter.${'sent'}`
  | `contact.${'sent' | 'marked' | 'deleted'}`
  | `user.${'reminded'}`
  | `session.${'started' | 'ended'}`
  | `user.${'registered' | 'calendarFeedChanged' | 'confirmed' | 'updated'}`;
