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

  function run(
    send: (isRetry: boolean) => Promise<readonly Problem[]>,
    onDone?: () => void,
    isRetry = false,
  ): boolean {
    if (isBusy.current) return false;
    isBusy.current = true;
    setVerdict({ kind: 'checking' });
    void send(isRetry).then(([problem]) => {
      isBusy.current = false;
      if (problem) setVerdict({ kind: 'refused', problem, retry: () => run(send, onDone, true) });
      else onDone?.();
    });
    return true;
  }

  return {
    verdict,
    showArrival,
    scan: (ticket) => run((isRetry) => checkIns.scan({ ...at, ticket }, isRetry)),
    record: ({ enrollmentId }) =>
      run((isRetry) => checkIns.record({ ...at, enrollmentId }, isRetry)),
    undo: ({ enrollmentId, name, occasionId = at.occasionId }) =>
      run(
        (isRetry) => checkIns.undo({ ...at, occasionId, enrollmentId }, isRetry),
        () => {
          setVerdict({ kind: 'undone', name });
          void refresh();
        },
      ),
  };
}
