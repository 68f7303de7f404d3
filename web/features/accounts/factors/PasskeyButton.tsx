import { Alert, Button } from '@mui/material';
import { type ReactNode, useState } from 'react';
import { useRelayEnvironment } from 'react-relay';
import type { Problem } from '#domain/platform/errors.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { problemOf } from '#web/platform/request-error.ts';

interface PasskeyButtonProps {
  label: string;
  send: (input: { response: string }) => Promise<readonly Problem[]>;
}

/** Its code is fetched when it is pressed, to keep the sign-in page light. */
export function PasskeyButton({ label, send }: PasskeyButtonProps): ReactNode {
  const environment = useRelayEnvironment();
  const [{ isRunning, failure }, setState] = useState<{ isRunning?: boolean; failure?: string }>(
    {},
  );

  async function attempt(): Promise<string | undefined> {
    const outcome = await (await import('./ceremonies.ts')).showPasskey(environment);
    if ('failure' in outcome) return outcome.failure;
    const [problem] = await send(outcome);
    return problem && translateProblem(problem);
  }

  async function run(): Promise<void> {
    setState({ isRunning: true });
    setState({
      failure: await attempt().catch((error: unknown) => translateProblem(problemOf(error))),
    });
  }

  return (
    <>
      <Button
        variant="outlined"
        size="large"
        loading={isRunning ?? false}
        onClick={() => void run()}
      >
        {label}
      </Button>
      {failure && <Alert severity="error">{failure}</Alert>}
    </>
  );
}
