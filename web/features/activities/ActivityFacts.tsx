import { Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ActivityDetails_activity$data } from '#web/__generated__/ActivityDetails_activity.graphql.ts';
import { formatDateRange } from '#web/platform/i18n/dates.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { useLabels } from '#web/ui/options.ts';
import { Panel } from '#web/ui/Panel.tsx';
import { useFullName } from '../users/useFullName.ts';

type Data = ActivityDetails_activity$data;
/** A form that has not been saved does not know them. */
type Organisers = 'coOrganisers';

export type ShownFacts = Partial<Pick<Data, Organisers>> &
  Omit<
    Data,
    | Organisers
    | 'badge'
    | ' $fragmentSpreads'
    | 'thumbnailImage'
    | 'additionalImage'
    | 'cancellationReason'
    | ' $fragmentType'
  >;

/** The rest of an activity's facts, after the key ones. */
export function ActivityFacts({ facts: data }: { facts: ShownFacts }): ReactNode {
  const { t } = useTranslation(['activities', 'common']);
  const { label } = useLabels();
  const fullName = useFullName();
  const { community } = data;
  const applicationWindow = formatDateRange(data.offerStartDate, data.offerEndDate);
  return (
    <Panel title={t('common:pages.details')}>
      <Facts
        facts={[
          [t('window'), applicationWindow && `${applicationWindow} (${data.timeZone})`],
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
          [t('fields.institutionIds'), data.institutions?.map(({ name }) => name).join('\n')],
          [t('coOrganisers'), data.coOrganisers?.map(fullName).join('\n')],
        ]}
      />
    </Panel>
  );
}
