import { text } from '#web/platform/routing/search.ts';

export const faqSearch = { pattern: text() };
