import { task } from '#api/platform/workers/task.ts';

export const imageCleaning = task({
  name: 'imageCleaning',
  load: async () => (await import('./images.ts')).toSafeImage,
});

export const pngConversion = task({
  name: 'pngConversion',
  isRemembered: true,
  load: async () => (await import('./conversions.ts')).toPng,
});

export const jpegConversion = task({
  name: 'jpegConversion',
  isRemembered: true,
  load: async () => (await import('./conversions.ts')).toJpeg,
});

export const pngFraming = task({
  name: 'pngFraming',
  isRemembered: true,
  load: async () => (await import('./conversions.ts')).toFramedPng,
});
