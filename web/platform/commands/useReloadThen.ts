import { useState } from 'react';
import { useRevalidator } from 'react-router';

/** Closes what has shown a secret, after the reload that its command left out. */
export function useReloadThen(close: () => void): [run: () => void, isRunning: boolean] {
  const { revalidate } = useRevalidator();
  const [isRunning, setIsRunning] = useState(false);

  async function run(): Promise<void> {
    setIsRunning(true);
    await revalidate();
    setIsRunning(false);
    close();
  }

  return [() => void run(), isRunning];
}
