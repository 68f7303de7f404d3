import contentDisposition from 'content-disposition';
import type { Feature } from '#api/platform/feature.ts';
import { rawRoute } from '#api/platform/http/route.ts';
import { downloadInput, uploadInput } from '#domain/files/contract.ts';
import { parseInput } from '#domain/platform/validation.ts';
import { noteWithdrawals } from './addresses.ts';
import { personalData } from './personal-data.ts';
import { discardUploads, removeBytes, uploadExpiry } from './removal/service.ts';
import { openScanned } from './scanning.ts';
import { findDownload, HANDLING, uploadFile } from './service.ts';
import { uploadRoute } from './upload-route.ts';

const upload = uploadRoute(
  {
    path: '/files',
    summary:
      'Stores the request body as a file, and answers with an Attachment whose id a command can attach.',
    query: uploadInput,
  },
  uploadFile,
);

const download = rawRoute({
  method: 'GET',
  path: '/files/:id',
  summary: 'A public image, or a private file at the signed address that a read gave.',
  access: 'public',
  query: downloadInput,
  produces: '*/*',
  async handle(ctx, { params: { id = '' }, query }, reply) {
    const file = await findDownload(ctx, id, parseInput(downloadInput, query));
    const bytes = await openScanned(ctx, file);
    reply.type(file.contentType).header('content-length', file.size);
    if (HANDLING[file.purpose].isPublic) {
      reply.header('cache-control', 'public, max-age=31536000, immutable');
    } else if (file.purpose === 'PrivateImage') {
      reply.header('cache-control', 'private, max-age=300');
    } else {
      reply.header('cache-control', 'private, no-store');
      reply.header('content-disposition', contentDisposition(file.name));
    }
    return bytes;
  },
});

export const files: Feature = {
  routes: [upload, download],
  jobs: [discardUploads, removeBytes],
  sweeps: [uploadExpiry],
  onChanges: noteWithdrawals,
  personalData,
};
