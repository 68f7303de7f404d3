import { Alert, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { WhoMayApply_activity$key } from '#web/__generated__/WhoMayApply_activity.graphql.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { useLabels } from '#web/ui/options.ts';

const fragment = graphql`
  fragment WhoMayApply_activity on Activity {
    viewerIneligibility
    eligibleStudyLevels
    eligibleInstitutions {
      name
    }
    quotas {
      places
      held
      institution {
        name
      }
    }
  }
`;

/** The conditions, the quotas, and why the viewer cannot apply, before they have typed anything. */
export function WhoMayApply({ activity }: { activity: WhoMayApply_activity$key }): ReactNode {
  const { t } = useTranslation('enrollments');
  const { label } = useLabels();
  const {
    viewerIneligibility: why,
    eligibleStudyLevels,
    eligibleInstitutions,
    quotas,
  } = useFragment(fragment, activity);
  const conditions: [string, string][] = [
    [t('conditions.institutions'), eligibleInstitutions?.map(({ name }) => name).join(', ') ?? ''],
    [
      t('conditions.levels'),
      eligibleStudyLevels.map((level) => label('studyLevel', level)).join(', '),
    ],
    [
      t('conditions.quotas'),
      quotas
        .map(({ institution, places, held }) =>
          t('conditions.quota', { name: institution?.name, free: places - held, places }),
        )
        .join('\n'),
    ],
  ];
  return (
    <>
      {why && (
        <Alert severity="info">
          {t(`conditions.${why}`)}{' '}
          {why !== 'Institution' && <Link href="/profile">{t('conditions.profile')}</Link>}
        </Alert>
      )}
      {conditions.some(([, value]) => value) && <Facts facts={conditions} />}
    </>
  );
}
