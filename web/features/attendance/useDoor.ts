import { useRef, useState } from 'react';
import type { OfOccasion } from '#domain/attendance/inputs.ts';
import type { Arrival } from '#domain/attendance/schemas.ts';
import type { Problem } from '#domain/platform/errors.ts';
import { useCheckIns } from './useCheckIns.ts';

type Person = Pick<Arrival, 'enrollmentId' | 'name'>;

export type Verdict =
  | { kind: 'checking' }
  | { kind: 'arrived'; arrival: Arrival }
  | { kind: 'undone'; name: string }
  | { kind: 'refused'; problem: Problem; retry: () => void };

export interface Door {
  verdict: Verdict | null;
  /** False when the door is still busy with the last person, and has not taken this one. */
  scan: (ticket: string) => boolean;
  record: (person: Person) => void;
  undo: (person: Person & { occasionId?: string }) => void;
  showArrival: (arrival: Arrival) => void;
}

/** One person at a time, so that a verdict is always about whoever stands there. */
export function useDoor(at: OfOccasion, refresh: () => Promise<void>): Door {
  const [verdict, setVerdict] = useState<Verdict | null>(null);
  const isBusy = useRef(false);
  function showArrival(arrival: Arrival): void {
    setVerdict({ kind: 'arrived', arrival });
    void refresh();
  }
  const checkIns = useCheckIns(showArrival);

  function run(send: () => Promise<readonly Problem[]>, onDone?: () => void): boolean {
    if (isBusy.current) return false;
    isBusy.current = true;
    setVerdict({ kind: 'checking' });
    void send().then(([problem]) => {
      isBusy.current = false;
      if (problem) setVerdict({ kind: 'refused', problem, retry: () => run(send, onDone) });
      else onDone?.();
    });
    return true;
  }

  return {
    verdict,
    showArrival,
    scan: (ticket) => run(() => checkIns.scan({ ...at, ticket })),
    record: ({ enrollmentId }) => run(() => checkIns.record({ ...at, enrollmentId })),
    undo: ({ enrollmentId, name, occasionId = at.occasionId }) =>
      run(
        () => checkIns.undo({ ...at, occasionId, enrollmentId }),
        () => {
          setVerdict({ kind: 'undone', name });
          void refresh();
        },
      ),
  };
}
