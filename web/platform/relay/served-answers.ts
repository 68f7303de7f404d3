import { type GraphQLResponse, stableCopy, type Variables } from 'relay-runtime';
import { SERVED_ANSWER, type ServedAnswer } from '#domain/platform/first-load.ts';
import { onSessionChange, storedTokens } from '../session/tokens.ts';

/** Relay sends null for a variable that was not given. */
const keyOf = (id: string | null, variables: object): string =>
  JSON.stringify([id, stableCopy(variables)], (_, value: unknown) => value ?? undefined);

function readAnswers(): Map<string, ServedAnswer> {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  // They are a visitor's. And Back may bring the HTML out of the browser's cache, however old.
  if (storedTokens() || load?.type === 'back_forward') return new Map();
  const answers = Array.from(
    document.querySelectorAll(`script.${SERVED_ANSWER}`),
    ({ textContent }) => JSON.parse(textContent ?? '') as ServedAnswer,
  );
  return new Map(answers.map((answer) => [keyOf(answer.id, answer.variables), answer]));
}

const unused = readAnswers();
onSessionChange(() => unused.clear());

/** The result that came with the HTML, if there is one for this query. Each is given out once. */
export function takeServedAnswer(id: string | null, variables: Variables): GraphQLResponse | null {
  const key = keyOf(id, variables);
  const answer = unused.get(key);
  unused.delete(key);
  return answer ? { data: answer.data } : null;
}
