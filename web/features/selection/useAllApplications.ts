/* oxlint-disable relay/unused-fields -- `fullName` reads them. */
import { fetchQuery, graphql, useRelayEnvironment } from 'react-relay';
import { fullName } from '#domain/users/names.ts';
import type { ApplicantsPageQuery$variables } from '#web/__generated__/ApplicantsPageQuery.graphql.ts';
import type { useAllApplications_enrollment$data } from '#web/__generated__/useAllApplications_enrollment.graphql.ts';
import type { useAllApplicationsQuery } from '#web/__generated__/useAllApplicationsQuery.graphql.ts';
import type { SelectableItem } from '#web/ui/lists/selection.tsx';
import type { Matching } from '#web/ui/lists/useBulkSelection.ts';

/** Spread it with `@relay(mask: false)`. */
export const selectableFragment = graphql`
  fragment useAllApplications_enrollment on Enrollment {
    id
    version
    state
    appliedAt
    applicant {
      name
      surname
    }
    activity {
      title
    }
  }
`;

const query = graphql`
  query useAllApplicationsQuery(
    $filter: ApplicationFilter
    $sortField: ApplicationSortField
    $sortDirection: SortDirection
    $after: String
  ) {
    applications(
      filter: $filter
      sortField: $sortField
      sortDirection: $sortDirection
      first: 100
      after: $after
    ) @required(action: THROW) {
      nodes {
        ...useAllApplications_enrollment @relay(mask: false)
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`;

type Selectable = Omit<useAllApplications_enrollment$data, ' $fragmentType'>;
type List = Pick<ApplicantsPageQuery$variables, 'filter' | 'sortField' | 'sortDirection'>;

/** In the order in which they are given places: the list's where that is a ranking, and else who applied first. */
export function toSelectable(
  rows: readonly Selectable[],
  { filter, sortField }: List,
): SelectableItem[] {
  const isRanked = sortField === 'WaitingPosition' || sortField === 'Score';
  const inTurn = isRanked
    ? rows
    : rows.toSorted((one, other) => one.appliedAt.localeCompare(other.appliedAt));
  return inTurn.map(({ id, version, state, applicant, activity }) => ({
    id,
    version,
    needsCare: state === 'Enrolled',
    label: [applicant && fullName(applicant), !filter?.activityId && activity?.title]
      .filter(Boolean)
      .join(' · '),
  }));
}

/** Every application that a filter matches, for selecting them all. */
export function useAllApplications(
  { filter, sortField, sortDirection }: List,
  totalCount: number,
): Matching {
  const environment = useRelayEnvironment();
  const list = { filter, sortField, sortDirection };

  async function loadFrom(after?: string | null): Promise<readonly Selectable[]> {
    const answer = await fetchQuery<useAllApplicationsQuery>(environment, query, {
      ...list,
      after,
    }).toPromise();
    const { nodes = [], pageInfo } = answer?.applications ?? {};
    return pageInfo?.hasNextPage ? [...nodes, ...(await loadFrom(pageInfo.endCursor))] : nodes;
  }

  return {
    key: JSON.stringify(list),
    totalCount,
    load: async () => toSelectable(await loadFrom(), list),
  };
}
