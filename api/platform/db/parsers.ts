const INT8 = 20;
const DATE = 1082;
const TIMESTAMPTZ = 1184;

/** The two drivers read these types differently by default. Sessions run in UTC. */
export const PARSERS: Record<number, (text: string) => unknown> = {
  [INT8]: Number,
  [DATE]: (text) => text,
  [TIMESTAMPTZ]: (text) => new Date(text).toISOString(),
};
