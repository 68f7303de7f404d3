/* oxlint-disable relay/unused-fields, relay/must-colocate-fragment-spreads -- the fields become the form's values as a whole. */
import { graphql, useFragment } from 'react-relay';
import type {
  values_activity$data,
  values_activity$key,
} from '#web/__generated__/values_activity.graphql.ts';

const fragment = graphql`
  fragment values_activity on Activity {
    title
    offerType
    shortDescription
    description
    sdgs
    offerFields
    keywords
    periodStartDate
    periodEndDate
    startTime
    endTime
    timeZone
    participationMode
    location
    languages
    offerStartDate
    offerEndDate
    maximumEnrollments
    applicationFlow
    offerHours
    targetUsers
    enrollmentConditions
    learningOutcomes
    ectsCredits
    eqfLevel
    joinEmailBodyOverride
    notifyCentralCommunication
    externalId
    asksReason
    eligibleStudyLevels
    needsHomeConfirmation
    questions {
      ...question_question @relay(mask: false)
    }
    eligibleInstitutions {
      id
    }
    community {
      id
    }
    institutions {
      id
    }
    thumbnailImage {
      fileId
    }
    additionalImage {
      fileId
    }
  }
`;

type Relations =
  | 'community'
  | 'institutions'
  | 'eligibleInstitutions'
  | 'thumbnailImage'
  | 'additionalImage';

export type ActivityValues = Omit<values_activity$data, Relations | ' $fragmentType'> & {
  communityId: string | null;
  institutionIds: string[];
  eligibleInstitutionIds: string[];
  thumbnailImageId: string | null;
  additionalImageId: string | null;
};

export const BLANK: Omit<ActivityValues, 'timeZone'> = {
  title: '',
  communityId: null,
  offerType: null,
  shortDescription: '',
  description: '',
  sdgs: [],
  offerFields: [],
  keywords: [],
  thumbnailImageId: null,
  additionalImageId: null,
  periodStartDate: null,
  periodEndDate: null,
  startTime: null,
  endTime: null,
  participationMode: null,
  location: '',
  languages: [],
  institutionIds: [],
  offerStartDate: null,
  offerEndDate: null,
  maximumEnrollments: null,
  applicationFlow: 'OwnerApproval',
  offerHours: 72,
  targetUsers: [],
  enrollmentConditions: '',
  learningOutcomes: '',
  ectsCredits: null,
  eqfLevel: null,
  joinEmailBodyOverride: '',
  notifyCentralCommunication: false,
  externalId: '',
  questions: [],
  asksReason: true,
  eligibleInstitutionIds: [],
  eligibleStudyLevels: [],
  needsHomeConfirmation: false,
};

/** A saved activity, as the form holds it. */
export function useActivityValues(activity: values_activity$key): ActivityValues {
  const {
    community,
    institutions,
    eligibleInstitutions,
    thumbnailImage,
    additionalImage,
    ...values
  } = useFragment(fragment, activity);
  return {
    ...values,
    communityId: community?.id ?? null,
    institutionIds: institutions?.map(({ id }) => id) ?? [],
    eligibleInstitutionIds: eligibleInstitutions?.map(({ id }) => id) ?? [],
    thumbnailImageId: thumbnailImage?.fileId ?? null,
    additionalImageId: additionalImage?.fileId ?? null,
  };
}
