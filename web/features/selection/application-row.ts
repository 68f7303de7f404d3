import { graphql } from 'react-relay';
/* oxlint-disable relay/unused-fields, relay/must-colocate-fragment-spreads -- the table's columns and buttons read the rows. */
import type { applicationRow_enrollments$data } from '#web/__generated__/applicationRow_enrollments.graphql.ts';

export const rowsFragment = graphql`
  fragment applicationRow_enrollments on Enrollment @relay(plural: true) {
    id
    version
    state
    appliedAt
    applicantEmail
    studyLevel
    studentNumber
    isQuotaFull
    organiserNotes
    rejectionReason
    offerExpiresAt
    homeInstitution {
      name
    }
    homeConfirmation {
      status
      reason
    }
    activity {
      title
      placesLeft
      timeZone
    }
    applicant {
      ...useFullName_user
    }
    assessment {
      mean
      count
      spread
    }
    answers {
      question {
        key
      }
      ...AnswerValue_answer
    }
    ...EnrollmentChip_enrollment
    ...OrganiserActions_enrollment
    ...NotesButton_enrollment
    ...WaitingActions_enrollment
    ...RepeatOfferButton_enrollment
    ...HomeActions_enrollment
    ...ScoreButton_enrollment
  }
`;

export type ApplicationRow = applicationRow_enrollments$data[number];
