import { Alert, LinearProgress } from '@mui/material';
import { type ReactNode, use, useState } from 'react';
import type { Attachment } from '#domain/files/contract.ts';
import type { FilePurpose } from '#domain/files/vocabulary.ts';
import { upload } from '#web/platform/commands/upload.ts';
import { translateProblem } from '#web/platform/i18n/problems.ts';
import { problemOf } from '#web/platform/request-error.ts';
import { Uploads } from './Form.tsx';

interface Uploading {
  /** Sends files one by one. One that is refused is named, and the others go on. */
  send: (files: readonly File[], onEach: (uploaded: Attachment, file: File) => void) => void;
  isBusy: boolean;
  /** The progress and the refusals, to show under the field. */
  status: ReactNode;
}

export function useUploads(purpose: FilePurpose, label: string): Uploading {
  const { add } = use(Uploads);
  const [percent, setPercent] = useState<number>();
  const [refusals, setRefusals] = useState<string[]>([]);

  async function send(...[files, onEach]: Parameters<Uploading['send']>): Promise<void> {
    add(1);
    setRefusals([]);
    for (const file of files) {
      setPercent(0);
      try {
        onEach(await upload(file, purpose, setPercent), file);
      } catch (error) {
        const refusal = `${file.name}: ${translateProblem(problemOf(error), label)}`;
        setRefusals((earlier) => [...earlier, refusal]);
      }
    }
    setPercent(undefined);
    add(-1);
  }

  return {
    send: (files, onEach) => void send(files, onEach),
    isBusy: percent !== undefined,
    status: (
      <>
        {percent !== undefined && (
          <LinearProgress aria-label={label} variant="determinate" value={percent} />
        )}
        {refusals.map((refusal, index) => (
          <Alert key={index} severity="error">
            {refusal}
          </Alert>
        ))}
      </>
    ),
  };
}
