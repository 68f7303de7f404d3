export const FEWEST_SHOWN = 5;

/**
 * Gives null for each count under five. The total is known, so the next smallest go too, until what
 * is left over after subtraction is at least five and lies in at least two cells.
 */
export function withholdSmall(counts: readonly number[]): (number | null)[] {
  const rising = [...counts.entries()].toSorted(([, one], [, other]) => one - other);
  const withheld = new Set<number>();
  let sum = 0;
  for (const [index, count] of rising) {
    const isGivenAway = withheld.size > 0 && (sum < FEWEST_SHOWN || withheld.size < 2);
    if (count >= FEWEST_SHOWN && !isGivenAway) break;
    withheld.add(index);
    sum += count;
  }
  return counts.map((count, index) => (withheld.has(index) ? null : count));
}
