import { Alert, Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { WithheldRoles_site$key } from '#web/__generated__/WithheldRoles_site.graphql.ts';

const fragment = graphql`
  fragment WithheldRoles_site on Site {
    unmetSignInRequirement
  }
`;

/** On every page, because pages and buttons that someone is used to are missing from all of them. */
export function WithheldRoles({ site }: { site: WithheldRoles_site$key }): ReactNode {
  const { t } = useTranslation();
  const unmet = useFragment(fragment, site).unmetSignInRequirement;
  if (!unmet || unmet === 'None') return null;
  return (
    <Alert severity="warning" square sx={{ justifyContent: 'center' }}>
      {t(`withheld.${unmet}`)}{' '}
      <Button
        size="small"
        color="inherit"
        variant="outlined"
        href={`/profile?tab=${unmet === 'University' ? 'account' : 'security'}`}
      >
        {t('withheld.action')}
      </Button>
    </Alert>
  );
}
