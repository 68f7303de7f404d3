import { Button, FormControl, InputLabel, NativeSelect, OutlinedInput } from '@mui/material';
import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql, useFragment } from 'react-relay';
import type { UniversitySignIn_options$key } from '#web/__generated__/UniversitySignIn_options.graphql.ts';
import { Panel } from '#web/ui/Panel.tsx';
import { type Intent, leaveForProvider } from './intent.ts';

const fragment = graphql`
  fragment UniversitySignIn_options on SignInOptions {
    hasEduGain
    universities {
      institutionId
      name
    }
  }
`;

interface UniversitySignInProps {
  options: UniversitySignIn_options$key;
  title: string;
  intent: Intent;
}

export function UniversitySignIn({ options, title, intent }: UniversitySignInProps): ReactNode {
  const { t } = useTranslation('federation');
  const { hasEduGain, universities } = useFragment(fragment, options);
  const [chosen, setChosen] = useState('');
  const id = useId();
  if (!hasEduGain && universities.length === 0) return null;
  return (
    <Panel title={title}>
      {universities.length > 0 && (
        <>
          <FormControl fullWidth>
            <InputLabel htmlFor={id}>{t('university')}</InputLabel>
            <NativeSelect
              input={<OutlinedInput id={id} label={t('university')} />}
              value={chosen}
              onChange={({ target }) => setChosen(target.value)}
            >
              <option value="" hidden aria-label={t('university')} />
              {universities.map(({ institutionId, name }) => (
                <option key={institutionId} value={institutionId}>
                  {name}
                </option>
              ))}
            </NativeSelect>
          </FormControl>
          <Button
            variant="contained"
            size="large"
            disabled={!chosen}
            onClick={() => leaveForProvider(intent, chosen)}
          >
            {t('continue')}
          </Button>
        </>
      )}
      {hasEduGain && (
        <Button variant="outlined" size="large" onClick={() => leaveForProvider(intent)}>
          {t('eduGain')}
        </Button>
      )}
    </Panel>
  );
}
