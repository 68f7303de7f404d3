import type { ComponentProps, ReactNode } from 'react';
import { Bell } from '../notifications/Bell.tsx';
import { AccountMenu } from './AccountMenu.tsx';
import { useEarlierLanguageChoice } from './useEarlierLanguageChoice.ts';

/** What the header has for someone who is signed in, and a visitor need not load. */
export function ViewerControls({ user }: ComponentProps<typeof AccountMenu>): ReactNode {
  useEarlierLanguageChoice();
  return (
    <>
      <Bell />
      <AccountMenu user={user} />
    </>
  );
}
