export const RECOGNITION_STATUSES = ['Pending', 'Recognised', 'Partial', 'Refused'] as const;
export type RecognitionStatus = (typeof RECOGNITION_STATUSES)[number];

export const RESULT_SORT_FIELDS = ['ReleaseDate', 'Name', 'ApplicantName'] as const;
