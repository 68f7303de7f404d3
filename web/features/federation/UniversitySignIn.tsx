import { Button, MenuItem, TextField } from '@mui/material';
import { type ReactNode, useState } from 'react';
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
  if (!hasEduGain && universities.length === 0) return null;
  return (
    <Panel title={title}>
      {universities.length > 0 && (
        <>
          <TextField
            select
            label={t('university')}
            value={chosen}
            onChange={({ target }) => setChosen(target.value)}
          >
            {universities.map(({ institutionId, name }) => (
              <MenuItem key={institutionId} value={institutionId}>
                {name}
              </MenuItem>
            ))}
          </TextField>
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
