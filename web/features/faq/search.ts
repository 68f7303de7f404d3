import { idOf, text } from '#web/platform/routing/search.ts';

export const faqSearch = { pattern: text(), question: idOf('FaqQuestion') };
