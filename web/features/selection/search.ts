import {
  CANDIDATE_STATES,
  CONFIRMATION_STATUSES,
  ENROLLMENT_STATES,
  ENROLLMENT_STATUSES,
} from '#domain/enrollments/vocabulary.ts';
import { LIMITS } from '#domain/platform/limits.ts';
import { APPLICATION_SORT_FIELDS } from '#domain/selection/vocabulary.ts';
import type { ApplicantsPageQuery$variables } from '#web/__generated__/ApplicantsPageQuery.graphql.ts';
import {
  idOf,
  listOf,
  oneOf,
  orElse,
  paging,
  type Parser,
  text,
  type SearchOf,
  flag,
} from '#web/platform/routing/search.ts';

const KEY = /^[\w-]{1,40}$/;
const BY_ANSWER = 'Answer:';

export const sortByAnswer = (key: string): string => BY_ANSWER + key;

const keys: Parser<string[] | undefined> = (given) => {
  const valid = given.filter((key) => KEY.test(key));
  return valid.length > 0 ? valid : undefined;
};

/** Not `listOf`, since a choice may hold spaces and commas. */
const choices: Parser<string[] | undefined> = (given) => {
  const valid = given
    .flatMap((each) => text(LIMITS.shortText)([each]) ?? [])
    .slice(0, LIMITS.form.choices);
  return valid.length > 0 ? valid : undefined;
};

const sortField: Parser<string> = ([given = '']) =>
  given.startsWith(BY_ANSWER) && KEY.test(given.slice(BY_ANSWER.length))
    ? given
    : orElse(oneOf(APPLICATION_SORT_FIELDS), 'ApplicationDate')([given]);

export const SCORE_STEPS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;

export const applicantsSearch = {
  ...paging(10),
  sortField,
  activityId: idOf('Activity'),
  activityNamePattern: text(),
  communityNamePattern: text(),
  userNamePattern: text(),
  institutions: listOf(idOf('Institution')),
  applicantStatuses: listOf(oneOf(ENROLLMENT_STATUSES)),
  states: listOf(oneOf(ENROLLMENT_STATES)),
  confirmations: listOf(oneOf(CONFIRMATION_STATUSES)),
  minimumScore: oneOf(SCORE_STEPS),
  unscored: flag,
  answerKey: (given: string[]): string | undefined => keys(given)?.[0],
  answerValues: choices,
  answerPattern: text(),
  /** The questions whose answers have a column. */
  columns: keys,
};

export type ApplicantsSearch = SearchOf<typeof applicantsSearch>;
export type StaffScope = 'Managed' | 'HomeStudents' | 'Reviewing';

export function applicantsVariables(
  scope: StaffScope,
  search: ApplicantsSearch,
): ApplicantsPageQuery$variables {
  const { page, pageSize, sortField: sort, sortDirection, columns: _, ...narrowing } = search;
  const { applicantStatuses, institutions, minimumScore, unscored, ...filter } = narrowing;
  const [field, sortedAnswerKey] = sort.split(':');
  return {
    page,
    pageSize,
    sortField: field as (typeof APPLICATION_SORT_FIELDS)[number],
    sortDirection,
    activityId: search.activityId ?? '',
    filter: {
      ...filter,
      scope,
      sortedAnswerKey,
      statuses: applicantStatuses,
      // Only a candidate can still be scored.
      states: filter.states ?? (unscored ? CANDIDATE_STATES : undefined),
      homeInstitutions: institutions,
      minimumScore: minimumScore && Number(minimumScore),
      isScoredByViewer: unscored && false,
    },
  };
}
