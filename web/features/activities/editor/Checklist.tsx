import DoneIcon from '@mui/icons-material/CheckCircleOutlined';
import { Alert, Box, Link } from '@mui/material';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useTranslation } from 'react-i18next';
import { submissionProblems } from '#domain/activities/lifecycle.ts';
import { missingFields } from '#domain/platform/validation.ts';
import { Panel } from '#web/ui/Panel.tsx';
import type { ActivityValues } from './values.ts';

/** What still stands between the form and its submission. Each line leads to its field's step. */
export function Checklist({ goTo }: { goTo: (field: string) => void }): ReactNode {
  const { t } = useTranslation('activities');
  const values = useWatch() as ActivityValues;
  const problems = [
    ...missingFields(values, ['title', 'communityId']),
    ...submissionProblems(values as Parameters<typeof submissionProblems>[0]),
  ];
  return (
    <Panel title={t('editor.checklist')}>
      {problems.length === 0 ? (
        <Alert severity="success" icon={<DoneIcon />}>
          {t('editor.complete')}
        </Alert>
      ) : (
        <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
          {problems.map(({ field, ...problem }) => {
            const label = t(`fields.${field as 'title'}`);
            return (
              <li key={`${field} ${problem.code}`}>
                <Link component="button" type="button" onClick={() => goTo(field ?? '')}>
                  {problem.code === 'REQUIRED'
                    ? t('editor.fillIn', { label })
                    : t('editor.correct', { label })}
                </Link>
              </li>
            );
          })}
        </Box>
      )}
    </Panel>
  );
}
