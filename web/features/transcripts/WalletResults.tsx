import { Divider, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, usePaginationFragment } from 'react-relay';
import type { WalletResults_query$key } from '#web/__generated__/WalletResults_query.graphql.ts';
import { MoreButton } from '#web/ui/lists/MoreButton.tsx';
import { Panel } from '#web/ui/Panel.tsx';
import { Totals } from '#web/ui/Totals.tsx';
import { RecognitionChip } from './RecognitionChip.tsx';
import { ResultHistory } from './ResultHistory.tsx';
import { TranscriptButton } from './TranscriptButton.tsx';
import { useOutcomeText } from './useOutcomeText.ts';

/* oxlint-disable relay/unused-fields -- `outcomeText` reads them. */
const fragment = graphql`
  fragment WalletResults_query on Query
  @refetchable(queryName: "WalletResultsPageQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 5 }, after: { type: "String" }) {
    creditTotals {
      earned
      recognised
    }
    results(first: $first, after: $after) @connection(key: "WalletResults_results") {
      edges {
        node {
          id
          activity {
            title
          }
          result {
            isPassed
            mark
            credits
            recognition {
              reason
            }
            ...RecognitionChip_result
            ...ResultHistory_result
            ...TranscriptButton_result
          }
        }
      }
    }
  }
`;

const ROW = { flexWrap: 'wrap', alignItems: 'center' };

/** The viewer's released results, and what their university has made of them. */
export function WalletResults({ query }: { query: WalletResults_query$key }): ReactNode {
  const { t, i18n } = useTranslation('results');
  const outcomeText = useOutcomeText();
  const list = usePaginationFragment(fragment, query);
  const { creditTotals, results } = list.data;
  if (!results?.edges.length) return null;
  return (
    <Panel title={t('wallet.title')}>
      {creditTotals && (
        <Totals
          totals={(['earned', 'recognised'] as const).map((kind) => [
            t(`wallet.${kind}`),
            creditTotals[kind].toLocaleString(i18n.language),
          ])}
        />
      )}
      {results.edges.map(
        ({ node: { id, activity, result } }) =>
          result && (
            <Stack key={id} component="article" spacing={1}>
              <Divider sx={{ mb: 1 }} />
              <Typography component="h3" sx={{ fontWeight: 650 }}>
                {activity?.title}
              </Typography>
              <Stack direction="row" spacing={1.5} sx={ROW}>
                <Typography>{outcomeText(result)}</Typography>
                <RecognitionChip result={result} />
                <TranscriptButton result={result} of={activity?.title ?? ''} />
              </Stack>
              {result.recognition?.reason && (
                <Typography variant="body2" color="textSecondary">
                  {t('wallet.homeSays', { reason: result.recognition.reason })}
                </Typography>
              )}
              <ResultHistory result={result} />
            </Stack>
          ),
      )}
      <MoreButton list={list} count={20} />
    </Panel>
  );
}
