/** Everything that can happen, as it is named in the audit log. Names are stored: never reuse one. */
export type ChangeType =
  | `activity.${'created' | 'updated' | 'submitted' | 'approved' | 'rejected'}`
  | `activity.${'escalated' | 'flagged' | 'cancelled' | 'institutionsChanged'}`
  | `activity.${'amendmentProposed' | 'amendmentRejected' | 'amendmentWithdrawn' | 'amended'}`
  | `activity.${'handedOver' | 'coOrganiserAdded' | 'coOrganiserRemoved'}`
  | `announcement.${'sent'}`
  | `assertion.${'issued'}`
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
      | 'awarded'}`
  | `file.${'uploaded'}`
  | `membership.${'requested' | 'joined'}`
  | `institution.${'created' | 'updated' | 'providerSet' | 'providerRemoved'}`
  | `role.${'requested' | 'granted' | 'deleted'}`
  | `user.${'invited' | 'suspended' | 'reinstated' | 'institutionSet' | 'roleRemoved' | 'prompted'}`
  | `user.${'passwordChanged' | 'passwordReset' | 'temporaryPasswordSet'}`
  | `user.${'addressChanged' | 'addressReplaced' | 'identityLinked' | 'identityUnlinked'}`
  | `session.${'started' | 'ended'}`
  | `user.${'registered' | 'confirmed' | 'updated'}`;
