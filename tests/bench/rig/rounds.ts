/** Measures each subject in each round, in an order that turns round, and gives each one's results. */
export async function alternating(subjects, rounds, measure) {
  const results = new Map(subjects.map((subject) => [subject, []]));
  for (let round = 0; round < rounds; round += 1)
    for (const subject of round % 2 ? subjects.toReversed() : subjects)
      results.get(subject).push(await measure(subject, round));
  return [...results.values()];
}
