import { task } from '#api/platform/workers/task.ts';

export const badgeReading = task({
  name: 'badgeReading',
  load: async () => (await import('./credentials/read-file.ts')).readBadgeFile,
});

export const credentialCheck = task({
  name: 'credentialCheck',
  isRemembered: true,
  load: async () => (await import('./credentials/verify.ts')).checkCredential,
});

export const certificateDrawing = task({
  name: 'certificateDrawing',
  isRemembered: true,
  load: async () => (await import('./certificate/draw.ts')).drawCertificate,
});
