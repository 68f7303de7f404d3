import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { QuotaCounters_activity$key } from '#web/__generated__/QuotaCounters_activity.graphql.ts';
import { Actions } from '#web/ui/Page.tsx';
import { StatusChip } from '#web/ui/StatusChip.tsx';

const fragment = graphql`
  fragment QuotaCounters_activity on Activity {
    quotas {
      institutionId
      places
      held
      institution {
        name
      }
    }
  }
`;

export function QuotaCounters({ activity }: { activity: QuotaCounters_activity$key }): ReactNode {
  const { t } = useTranslation('selection');
  const { quotas } = useFragment(fragment, activity);
  return (
    <Actions>
      {quotas.map(({ institutionId, institution, places, held }) => (
        <StatusChip
          key={institutionId}
          label={t('quotas.counter', { name: institution?.name, held, places })}
          tone={held === places ? 'success' : 'default'}
        />
      ))}
    </Actions>
  );
}
