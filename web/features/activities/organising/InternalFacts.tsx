import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { InternalFacts_activity$key } from '#web/__generated__/InternalFacts_activity.graphql.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Panel } from '#web/ui/Panel.tsx';

const fragment = graphql`
  fragment InternalFacts_activity on Activity {
    offerHours
    externalId
    joinEmailBodyOverride
    notifyCentralCommunication
  }
`;

/** The settings that the public page does not show. */
export function InternalFacts({ activity }: { activity: InternalFacts_activity$key }): ReactNode {
  const { t } = useTranslation('activities');
  const data = useFragment(fragment, activity);
  return (
    <Panel title={t('editor.behindTheScenes')}>
      <Facts
        facts={[
          [t('fields.joinEmailBodyOverride'), data.joinEmailBodyOverride],
          [t('fields.offerHours'), data.offerHours],
          [
            t('fields.notifyCentralCommunication'),
            t(data.notifyCentralCommunication ? 'yes' : 'no'),
          ],
          [t('fields.externalId'), data.externalId],
        ]}
      />
    </Panel>
  );
}
