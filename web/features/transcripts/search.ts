import { text } from '#web/platform/routing/search.ts';

export const transcriptSearch = { code: text() };
