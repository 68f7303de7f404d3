import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import { useRevalidator } from 'react-router';
import type { ShowFactorPrompt_query$key } from '#web/__generated__/ShowFactorPrompt_query.graphql.ts';
import { askForProof } from '#web/platform/commands/proof.ts';

const fragment = graphql`
  fragment ShowFactorPrompt_query on Query {
    site @required(action: THROW) {
      unmetSignInRequirement
    }
    factors @required(action: THROW) {
      items {
        __typename
      }
    }
  }
`;

/** For someone who came in through their university, and whose roles need the factor that they have. */
export function ShowFactorPrompt({ query }: { query: ShowFactorPrompt_query$key }): ReactNode {
  const { t } = useTranslation('security');
  const { site, factors } = useFragment(fragment, query);
  const { revalidate } = useRevalidator();
  if (site.unmetSignInRequirement !== 'SecondFactor' || factors.items.length === 0) return null;
  return (
    <Alert severity="info">
      <Button onClick={() => void askForProof().then(() => revalidate())}>
        {t('factors.show')}
      </Button>
    </Alert>
  );
}
