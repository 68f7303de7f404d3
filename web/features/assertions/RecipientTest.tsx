import { Alert, Button, Stack, Typography } from '@mui/material';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { graphql } from 'react-relay';
import { LIMITS } from '#domain/platform/limits.ts';
import type { RecipientTestMutation } from '#web/__generated__/RecipientTestMutation.graphql.ts';
import { useSend } from '#web/platform/commands/useCommand.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { Panel } from '#web/ui/Panel.tsx';
import { TextBox } from '#web/ui/TextBox.tsx';

const mutation = graphql`
  mutation RecipientTestMutation($input: AssertionTestRecipientInput!) {
    assertionTestRecipient(input: $input) {
      recipientTest {
        matches
      }
      ...command_errors @relay(mask: false)
    }
  }
`;

/** A plain form, which keeps the form library out of this public page. */
export function RecipientTest({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('assertions');
  const [email, setEmail] = useState('');
  const [outcome, setOutcome] = useState<{ matches?: boolean; error?: string }>({});
  const send = useSend<RecipientTestMutation>(mutation, {
    changesNothing: true,
    onDone: ({ recipientTest }) => setOutcome({ matches: recipientTest?.matches }),
  });
  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    const [problem] = await send({ id, email });
    if (problem) setOutcome({ error: translateProblem(problem, t('recipientTest.email')) });
  }
  return (
    <Panel title={t('recipientTest.title')}>
      <Typography color="textSecondary">{t('recipientTest.intro')}</Typography>
      <Stack
        component="form"
        noValidate
        direction="row"
        spacing={1.5}
        sx={{ alignItems: 'start' }}
        onSubmit={(event) => void submit(event)}
      >
        <TextBox
          type="email"
          label={t('recipientTest.email')}
          value={email}
          error={Boolean(outcome.error)}
          helperText={outcome.error}
          inputProps={{ maxLength: LIMITS.email }}
          onChange={({ target }) => {
            setEmail(target.value);
            setOutcome({});
          }}
        />
        <Button type="submit" variant="outlined" sx={{ flex: 'none', height: 56 }}>
          {t('recipientTest.action')}
        </Button>
      </Stack>
      {outcome.matches !== undefined && (
        <Alert severity={outcome.matches ? 'success' : 'warning'}>
          {t(outcome.matches ? 'recipientTest.yes' : 'recipientTest.no')}
        </Alert>
      )}
    </Panel>
  );
}
