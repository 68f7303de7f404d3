import { task } from '#api/platform/workers/task.ts';

export const transcriptDrawing = task({
  name: 'transcriptDrawing',
  isRemembered: true,
  load: async () => (await import('./draw.ts')).drawTranscript,
});
