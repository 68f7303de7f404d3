import { type GraphQLResponse, stableCopy, type Variables } from 'relay-runtime';
import { SERVED_ANSWER, type ServedAnswer } from '#common/first-load.ts';
import { isServedDataUsable } from '../session/served-data.ts';
import { onSessionChange } from '../session/tokens.ts';

/** Relay sends null for a variable that was not given. */
const keyOf = (id: string | null, variables: object): string =>
  JSON.stringify([id, stableCopy(variables)], (_, value: unknown) => value ?? undefined);

function readAnswers(): Map<string, ServedAnswer> {
  if (import.meta.env.SSR || !isServedDataUsable()) return new Map();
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
