import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { ActivityFacts_activity$key } from '#web/__generated__/ActivityFacts_activity.graphql.ts';
import { formatDateRange } from '#web/platform/i18n/dates.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Panel } from '#web/ui/Panel.tsx';

const fragment = graphql`
  fragment ActivityFacts_activity on Activity {
    offerType
    participationMode
    location
    timeZone
    offerStartDate
    offerEndDate
    periodStartDate
    periodEndDate
    applicationFlow
    maximumEnrollments
    languages
    targetUsers
    offerFields
    keywords
    ectsCredits
    eqfLevel
    community {
      id
      name
    }
    provider {
      name
    }
    institutions {
      name
    }
    coordinator {
      name
      surname
    }
  }
`;

export function ActivityFacts({ activity }: { activity: ActivityFacts_activity$key }): ReactNode {
  const { t, i18n } = useTranslation(['activities', 'common']);
  const { label } = useLabels();
  const data = useFragment(fragment, activity);
  const { community, coordinator } = data;
  const applicationWindow = formatDateRange(data.offerStartDate, data.offerEndDate);
  return (
    <Panel title={t('common:pages.details')}>
      <Facts
        facts={[
          [t('fields.offerType'), data.offerType && label('offerType', data.offerType)],
          [t('period'), formatDateRange(data.periodStartDate, data.periodEndDate)],
          [t('window'), applicationWindow && `${applicationWindow} (${data.timeZone})`],
          [
            t('fields.participationMode'),
            data.participationMode && label('participationMode', data.participationMode),
          ],
          [t('fields.location'), data.location],
          [t('fields.languages'), data.languages.map((each) => label('language', each)).join(', ')],
          [t('fields.ectsCredits'), data.ectsCredits?.toLocaleString(i18n.language)],
          [t('fields.eqfLevel'), data.eqfLevel],
          [t('fields.maximumEnrollments'), data.maximumEnrollments],
          [t('fields.applicationFlow'), label('applicationFlow', data.applicationFlow)],
          [
            t('fields.targetUsers'),
            data.targetUsers.map((each) => label('targetUser', each)).join(', '),
          ],
          [
            t('fields.offerFields'),
            data.offerFields.map((each) => label('offerField', each)).join(', '),
          ],
          [t('fields.keywords'), data.keywords.join(', ')],
          [
            t('fields.communityId'),
            community && <Link href={`/community/${community.id}`}>{community.name}</Link>,
          ],
          [t('common:provider'), data.provider?.name],
          [t('fields.institutionIds'), data.institutions?.map(({ name }) => name).join('\n')],
          [t('coordinator'), coordinator && `${coordinator.name} ${coordinator.surname}`],
        ]}
      />
    </Panel>
  );
}
