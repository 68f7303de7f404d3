import { dayIn } from '#domain/platform/time.ts';

export const NO_POLL = {
  hasPoll: false,
  choices: '',
  allowsSeveral: false,
  isAnonymous: false,
  closingDay: null,
  closingTime: null,
};

type Typed = Record<keyof typeof NO_POLL, string | boolean | null>;

/** In the writer's own zone. A day alone lasts to its end, and a time alone is today's. */
function closingOf({ closingDay, closingTime }: Typed): string | null {
  if (!closingDay && !closingTime) return null;
  const today = dayIn(Intl.DateTimeFormat().resolvedOptions().timeZone, new Date().toISOString());
  return new Date(`${String(closingDay ?? today)}T${String(closingTime ?? '23:59')}`).toISOString();
}

/** A new post's input, from a form that holds its poll as flat fields. */
export function withPoll(values: object): object {
  const {
    hasPoll,
    choices,
    allowsSeveral,
    isAnonymous,
    closingDay: _day,
    closingTime: _time,
    ...post
  } = values as Typed;
  if (!hasPoll) return post;
  const lines = String(choices)
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return {
    ...post,
    poll: { choices: lines, allowsSeveral, isAnonymous, closesAt: closingOf(values as Typed) },
  };
}

export function pollFieldOf(path: string): string {
  if (path === 'poll.closesAt') return 'closingDay';
  return path.startsWith('poll.') ? 'choices' : path;
}
