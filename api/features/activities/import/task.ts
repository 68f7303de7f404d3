import { task } from '#api/platform/workers/task.ts';
import { LIMITS } from '#domain/platform/limits.ts';

export const catalogueReading = task({
  name: 'catalogueReading',
  seconds: LIMITS.fileWork.tableSeconds,
  load: async () => (await import('./read.ts')).readCatalogue,
});
