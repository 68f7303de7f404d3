import { lazy, type ReactNode, Suspense, useEffect } from 'react';
import { answerProof, useIsAskingForProof } from '#web/platform/commands/proof.ts';

/** Stands in for a dialog that cannot be fetched. The command is refused, and what was typed stays. */
function Unanswered(): ReactNode {
  useEffect(() => answerProof(false), []);
  return null;
}

const ProofDialog = lazy(() =>
  import('./ProofDialog.tsx').then(
    (module) => ({ default: module.ProofDialog }),
    () => ({ default: Unanswered }),
  ),
);

/** Opens over any screen whose command needs a fresh proof. That command then goes again by itself. */
export function ProofPrompt(): ReactNode {
  return <Suspense>{useIsAskingForProof() && <ProofDialog />}</Suspense>;
}
