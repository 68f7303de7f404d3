import { task } from '#api/platform/workers/task.ts';

export const emblemDrawing = task({
  name: 'emblemDrawing',
  isRemembered: true,
  load: async () => (await import('./emblem-picture.ts')).drawEmblem,
});
