import { type DestinationStream, type Logger, pino } from 'pino';

const EMAIL_ADDRESS = /(?<![\w.+-])[\w.+-]+@[a-z\d-]+(\.[a-z\d-]+)+/gi;
const DEEPEST_CAUSE = 4;

/**
 * Libraries hang rows, addresses and whole connections on their errors, so only these parts are
 * kept. A mail server's refusal names the recipient in its message.
 */
function describeError(error: unknown, depth = 0): unknown {
  if (!(error instanceof Error)) return typeof error === 'string' ? error : typeof error;
  const { name, message, stack, cause, code } = error as NodeJS.ErrnoException;
  return {
    type: name,
    code,
    message: message.replaceAll(EMAIL_ADDRESS, '[address]'),
    stack: stack?.replaceAll(EMAIL_ADDRESS, '[address]'),
    cause: cause && depth < DEEPEST_CAUSE ? describeError(cause, depth + 1) : undefined,
  };
}

/** One JSON object a line, on standard output unless it is given another place. */
export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino({ level, serializers: { err: (error) => describeError(error) } }, destination);
}
