/* oxlint-disable relay/unused-fields -- `fullName` reads them. */
import { fetchQuery, graphql, useRelayEnvironment } from 'react-relay';
import { fullName } from '#domain/users/names.ts';
import type { useAllResults_enrollment$data } from '#web/__generated__/useAllResults_enrollment.graphql.ts';
import type { useAllResultsQuery } from '#web/__generated__/useAllResultsQuery.graphql.ts';
import type { SelectableItem } from '#web/ui/lists/selection.tsx';
import type { Matching } from '#web/ui/lists/useBulkSelection.ts';

/** Spread it with `@relay(mask: false)`. */
export const selectableFragment = graphql`
  fragment useAllResults_enrollment on Enrollment {
    id
    applicant {
      name
      surname
    }
    activity {
      title
    }
    result {
      version
      recognition {
        status
      }
    }
  }
`;

const query = graphql`
  query useAllResultsQuery($filter: ResultFilter, $after: String) {
    results(filter: $filter, first: 100, after: $after) @required(action: THROW) {
      nodes {
        ...useAllResults_enrollment @relay(mask: false)
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  }
`;

export function toSelectable(
  rows: readonly Omit<useAllResults_enrollment$data, ' $fragmentType'>[],
): SelectableItem[] {
  return rows.map(({ id, applicant, activity, result }) => ({
    id,
    version: result?.version ?? 0,
    needsCare: !!result?.recognition && result.recognition.status !== 'Pending',
    label: [applicant && fullName(applicant), activity?.title].filter(Boolean).join(' · '),
  }));
}

/** Every result that a filter matches, for selecting them all. */
export function useAllResults(
  filter: useAllResultsQuery['variables']['filter'],
  totalCount: number,
): Matching {
  const environment = useRelayEnvironment();
  async function load(after?: string | null): Promise<SelectableItem[]> {
    const variables = { filter, after };
    const answer = await fetchQuery<useAllResultsQuery>(environment, query, variables).toPromise();
    const page = answer?.results;
    const rest = page?.pageInfo.hasNextPage ? await load(page.pageInfo.endCursor) : [];
    return [...toSelectable(page?.nodes ?? []), ...rest];
  }
  return { key: JSON.stringify(filter), totalCount, load: () => load() };
}
