import { lazy, type ReactNode, Suspense } from 'react';
import { answerProof, useIsAskingForProof } from '#web/platform/commands/proof.ts';

const ProofDialog = lazy(() =>
  import('./ProofDialog.tsx').then(
    (module) => ({ default: module.ProofDialog }),
    // The command then reports its refusal, and what was typed stays.
    () => ({ default: (): ReactNode => void queueMicrotask(() => answerProof(false)) }),
  ),
);

/** Opens over any screen whose command needs a fresh proof. That command then goes again by itself. */
export function ProofPrompt(): ReactNode {
  return <Suspense>{useIsAskingForProof() && <ProofDialog />}</Suspense>;
}
