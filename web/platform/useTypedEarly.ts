import { type RefObject, useEffectEvent, useLayoutEffect, useRef } from 'react';

/** Gives a ref for a box of a prerendered page. React is not told of what was typed before it ran, and would wipe it. */
export function useTypedEarly(onTyped: (text: string) => void): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  const report = useEffectEvent(onTyped);
  useLayoutEffect(() => {
    const box = input.current;
    if (box && box.value !== box.defaultValue) report(box.value);
  }, []);
  return input;
}
