import { Button } from '@mui/material';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { loginAddress } from '#web/platform/routing/zones.ts';

/** Stands in for an action that needs a sign-in, and comes back to this page afterwards. */
export function SignInButton({ label }: { label: string }): ReactNode {
  return (
    <Button variant="contained" size="large" href={loginAddress(useLocation())}>
      {label}
    </Button>
  );
}
