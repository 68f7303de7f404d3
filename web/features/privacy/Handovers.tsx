import { Button, Link, Stack, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { Blocker } from '#domain/privacy/contract.ts';
import type { Handovers_blockers$key } from '#web/__generated__/Handovers_blockers.graphql.ts';

const fragment = graphql`
  fragment Handovers_blockers on ErasureBlocker @relay(plural: true) {
    duty
    itemId
    title
  }
`;

/** The page on which each duty is handed over. */
const PAGES: Record<Blocker['duty'], (itemId: string) => string> = {
  LastAdmin: () => '/dashboard/users',
  LastOwner: (id) => `/community/${id}`,
  Coordinator: (id) => `/dashboard/activities/${id}/view`,
};

export function Handovers({
  blockers,
  onClose,
}: {
  blockers: Handovers_blockers$key;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['privacy', 'common']);
  const duties = useFragment(fragment, blockers);
  return (
    <Stack spacing={2}>
      <Typography>{t('handover.intro')}</Typography>
      <Stack component="ul" spacing={1.5} sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {duties.map(({ duty, itemId, title }) => (
          <li key={itemId ?? duty}>
            <Link href={PAGES[duty](itemId ?? '')} sx={{ fontWeight: 600 }}>
              {title ?? t('common:pages.users')}
            </Link>
            <Typography variant="body2" color="textSecondary">
              {t(`handover.${duty}`)}
            </Typography>
          </li>
        ))}
      </Stack>
      <Button onClick={onClose} sx={{ alignSelf: 'end' }}>
        {t('common:close')}
      </Button>
    </Stack>
  );
}
