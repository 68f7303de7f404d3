import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { StandingChip_assertion$key } from '#web/__generated__/StandingChip_assertion.graphql.ts';
import { StatusChip } from '#web/ui/StatusChip.tsx';

const fragment = graphql`
  fragment StandingChip_assertion on Assertion {
    isReplaced
    revokedAt
    validUntil
  }
`;

/** Marks a badge that no longer stands. It checks no signature, so it never says "verified". */
export function StandingChip({
  assertion,
  showsInForce,
}: {
  assertion: StandingChip_assertion$key;
  showsInForce?: boolean;
}): ReactNode {
  const { t } = useTranslation('assertions');
  const { isReplaced, revokedAt, validUntil } = useFragment(fragment, assertion);
  const [now] = useState(Date.now);
  if (isReplaced) return <StatusChip label={t('verification.Replaced.title')} />;
  if (revokedAt) return <StatusChip tone="error" label={t('verification.Revoked.title')} />;
  if (validUntil && Date.parse(validUntil) <= now)
    return <StatusChip tone="warning" label={t('verification.Expired.title')} />;
  return showsInForce && <StatusChip label={t('issued.inForce')} />;
}
