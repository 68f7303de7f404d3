import type { ComponentProps, ReactNode } from 'react';
import { Bell } from '../notifications/Bell.tsx';
import { AccountMenu } from './AccountMenu.tsx';

/** What the header has for someone who is signed in, and a visitor need not load. */
export function ViewerControls({ user }: ComponentProps<typeof AccountMenu>): ReactNode {
  return (
    <>
      <Bell />
      <AccountMenu user={user} />
    </>
  );
}
