import { FEEDBACK } from '#domain/feedback/rules.ts';
import { paging } from '#web/platform/routing/search.ts';

export const feedbackSearch = { page: paging(FEEDBACK.commentsInPage).page };
