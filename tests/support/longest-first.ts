import { BaseSequencer } from 'vitest/node';

/** Vitest goes by size, and these are short files that take minutes. Left to the end, each would run alone. */
const LONG = /\/(crashes|package|permissions|scale-out|malformed-input|places|start)\.test\.ts$/;

export class LongestFirst extends BaseSequencer {
  async sort(files) {
    const isLong = ({ moduleId }) => Number(LONG.test(moduleId));
    return (await super.sort(files)).toSorted((one, other) => isLong(other) - isLong(one));
  }
}
